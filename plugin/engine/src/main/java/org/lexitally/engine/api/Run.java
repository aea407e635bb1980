package org.lexitally.engine.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs an operation from Java, with the guesses of its node, and keeps the results in memory.
 *
 * <pre>{@code
 * Run.Result result = Run.of(Differences.OPERATION)
 *         .with(Differences.SCORES, table)
 *         .with(StatisticsSettings.REFERENCE, "en")
 *         .execute();
 * MemoryTable summary = result.table(Differences.SUMMARY);
 * }</pre>
 */
public final class Run {
    private final Operation operation;
    private final Map<String, Table> inputs = new HashMap<>();
    private Settings settings = Settings.DEFAULTS;
    private Workers workers = Workers.CALLER_ONLY;
    private Progress overall = Progress.NONE;

    private Run(Operation operation) {
        this.operation = operation;
    }

    public static Run of(Operation operation) {
        return new Run(operation);
    }

    public Run with(Input input, Table table) {
        inputs.put(declared(input, operation.inputs()), table);
        return this;
    }

    public <T> Run with(Setting<T> setting, T value) {
        declared(setting, operation.settings());
        return with(Settings.DEFAULTS.with(setting, value));
    }

    public Run with(Settings more) {
        settings = more.or(settings);
        return this;
    }

    /** Without these, the calling thread does all the work. */
    public Run with(Workers threads) {
        workers = threads;
        return this;
    }

    /** Tells this listener the share of the run that is done. */
    public Run with(Progress listener) {
        overall = listener;
        return this;
    }

    private static String declared(Argument argument, List<? extends Argument> all) {
        if (all.stream().noneMatch(other -> other.key().equals(argument.key()))) {
            throw new IllegalArgumentException("The operation does not take \"" + argument.title() + "\".");
        }
        return argument.key();
    }

    /**
     * Makes these outputs, or all but the plots and their {@link Plot#PAGE} where none is named.
     *
     * @throws InputException for a mistake in the inputs or settings, and for a guess that is in doubt
     */
    public Result execute(Output... wanted) {
        Table first = operation.inputs().isEmpty()
                ? null
                : inputs.get(operation.inputs().get(0).key());
        Settings guessed = first == null
                ? settings
                : operation.guess(settings, Content.of(first), doubt -> {
                    throw doubt;
                });
        var context = new InMemory(guessed, List.of(wanted));
        context.run(operation.plan(context));
        return context.result;
    }

    /** What a run gave. */
    public static final class Result {
        private final Map<String, Object> outputs = new HashMap<>();
        private final Map<String, Supplier<String>> facts = new HashMap<>();
        private final List<String> warnings = new ArrayList<>();
        private final List<String> notes = new ArrayList<>();

        private Result() {}

        public MemoryTable table(Output output) {
            return (MemoryTable) get(output);
        }

        public Plot plot(Output output) {
            return (Plot) get(output);
        }

        /** A page, or the text of a file. */
        public String text(Output output) {
            return output.frame().apply((String) get(output));
        }

        private Object get(Output output) {
            return Objects.requireNonNull(outputs.get(output.key()), () -> "The run did not make " + output.key());
        }

        public List<String> warnings() {
            return List.copyOf(warnings);
        }

        public List<String> notes() {
            return List.copyOf(notes);
        }

        /** What the run published under this name, such as a scorer's {@code methods}. */
        public Optional<String> fact(String name) {
            return Optional.ofNullable(facts.get(name)).map(Supplier::get);
        }
    }

    private final class InMemory extends Context {
        private final Result result = new Result();
        private final List<Output> wanted;

        InMemory(Settings guessed, List<Output> wanted) {
            super(guessed);
            this.wanted = wanted;
        }

        @Override
        public boolean wants(Output output) {
            return wanted.isEmpty()
                    ? output.kind() != Output.Kind.PLOT && !output.equals(Plot.PAGE)
                    : wanted.contains(output);
        }

        @Override
        public Workers workers() {
            return workers;
        }

        @Override
        public void warn(String warning) {
            result.warnings.add(warning);
        }

        @Override
        public void note(String note) {
            result.notes.add(note);
        }

        @Override
        public void publish(String name, Supplier<String> value) {
            result.facts.put(name, value);
        }

        @Override
        protected @Nullable Table find(Input input, Progress progress) {
            return inputs.get(input.key());
        }

        @Override
        protected void show(double share) {
            overall.reached(share);
        }

        @Override
        protected TableWriter create(Output output, Schema schema) {
            var writer = new MemoryWriter(schema, true);
            result.outputs.put(output.key(), writer.table);
            return writer;
        }

        @Override
        protected void accept(Output output, Object content) {
            result.outputs.put(output.key(), content);
        }
    }
}
