package org.lexitally.engine.api;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lexitally.engine.internal.cells.Suggestion;

/**
 * What a node or a command does. It declares its inputs, settings and outputs, and decides all that a user sees in a
 * table. {@link Run} runs one from Java.
 *
 * @param inputs in the order of the node's ports. Settings name columns of the first.
 * @param outputs in the order of the node's ports, so tables come before plots
 * @param hasMethods whether it publishes a {@linkplain Methods#PARAGRAPH paragraph} for a methods section
 * @param planner checks the settings against the inputs' columns, and tells the context the outputs' columns
 */
public record Operation(
        List<Input> inputs,
        List<Setting<?>> settings,
        List<Output> outputs,
        boolean hasMethods,
        Function<Context, Job> planner) {
    /** An operation whose settings have been checked. */
    @FunctionalInterface
    public interface Job {
        /** Reads the inputs and writes the outputs, of the context that it was planned with. It is called once. */
        void run(Context context);
    }

    /** An operation that has yet to be given its inputs, settings and outputs. */
    public static Operation of(Function<Context, Job> planner) {
        return new Operation(List.of(), List.of(), List.of(), false, planner);
    }

    public Operation reads(Input... all) {
        return new Operation(List.of(all), settings, outputs, hasMethods, planner);
    }

    /** With these settings too. */
    public Operation takes(Setting<?>... more) {
        return takes(List.of(more));
    }

    public Operation takes(List<Setting<?>> more) {
        return new Operation(
                inputs, Stream.concat(settings.stream(), more.stream()).toList(), outputs, hasMethods, planner);
    }

    /** Says that it publishes a paragraph for a methods section, so that its command has {@code --methods}. */
    public Operation givesMethods() {
        return new Operation(inputs, settings, outputs, true, planner);
    }

    /** One that draws also takes {@link Plot#FORMAT}. */
    public Operation writes(Output... all) {
        var whole = new Operation(inputs, settings, List.of(all), hasMethods, planner);
        boolean draws = Stream.of(all).anyMatch(output -> output.kind() == Output.Kind.PLOT);
        return draws ? whole.takes(Plot.FORMAT) : whole;
    }

    /**
     * The same for a node, which has few ports: of these tables it gives only the one that a further setting chooses.
     * The job must give them through {@link Context#write}.
     *
     * @param shared takes that table, and stands in the place of the first of them
     */
    public <T> Operation withOneOf(Map<T, Output> tables, Setting<T> choice, Output shared) {
        List<Output> fewer = outputs.stream()
                .map(output -> tables.containsValue(output) ? shared : output)
                .distinct()
                .toList();
        Function<Context, Job> choosing = context -> {
            Job job = planner.apply(context);
            context.share(shared, Objects.requireNonNull(tables.get(context.get(choice))), tables.values());
            return job;
        };
        return new Operation(inputs, settings, fewer, hasMethods, choosing).takes(choice);
    }

    /**
     * The given settings, with a guess for each column that they leave open.
     *
     * @param doubts takes a question where another column is as likely as the one that was taken
     */
    public Settings guess(Settings given, Columns first, Consumer<InputException> doubts) {
        Settings guessed = given;
        for (Setting<?> setting : settings) {
            List<String> candidates = given.has(setting) ? List.of() : setting.candidates(first, guessed);
            if (!candidates.isEmpty()) {
                String taken = candidates.get(candidates.size() - 1);
                guessed = guessed.withAny(setting, taken);
                if (candidates.size() > 1) {
                    doubts.accept(InputException.question(
                            "Of " + Suggestion.list(candidates) + ", the "
                                    + setting.title().toLowerCase(Locale.ROOT) + " was guessed to be \"" + taken
                                    + "\".",
                            List.of(Proposal.of(setting, taken))));
                }
            }
        }
        return guessed;
    }

    /** Checks all that can be checked before the first input's rows are read, and plans the outputs' columns. */
    public Job plan(Context context) {
        for (Input input : inputs) {
            if (!context.has(input) && !input.is(Input.Trait.OPTIONAL)) {
                throw new InputException("The input \"" + input.title() + "\" is missing.", input);
            }
        }
        Job job = planner.apply(context);
        inputs.stream().filter(context::has).forEach(input -> input.check().accept(context.columns(input)));
        return job;
    }
}
