package org.lexitally.engine.internal.match;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.Version;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.TableWriter.RowBuilder;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.TextSettings;

/** The output of both scorers: each row of the texts with its scores, and the methods that made them. */
public final class ScoreTable {
    private final Context context;
    private final Output output;
    private final TextInput input;
    private final TextInput.Options text;

    /** Scores texts on one thread. */
    @FunctionalInterface
    public interface Worker {
        /** Puts the text's scores into the row, and returns that row. A null text is missing. */
        RowBuilder score(@Nullable String text, String language, RowBuilder row);
    }

    /** Checks the text settings, and publishes the facts that need no dictionary. The others are empty so far. */
    public ScoreTable(Context context, Output output) {
        this.context = context;
        this.output = output;
        input = new TextInput(context.columns(TextSettings.TEXTS), context.settings());
        text = TextInput.Options.of(context.settings());
        context.publish("version", () -> Version.CURRENT);
        context.publish("profile", context.get(TextSettings.PROFILE)::toString);
        publish(() -> Methods.UNKNOWN);
    }

    public TextInput input() {
        return input;
    }

    /** Plans the output before the dictionary is known. */
    public void plan(Columns scores) {
        context.plan(output, Schema.copyOf(context.columns(TextSettings.TEXTS)).plus(scores));
    }

    /** Plans it with the methods in its columns' properties. They hash the dictionary, so they are made only if needed. */
    public void plan(Columns scores, Supplier<Methods> methods) {
        if (context.keepsProperties()) {
            Methods known = methods.get();
            plan(ScorerMethods.stamp(scores, known));
            publish(() -> known);
        } else {
            plan(scores);
            publish(methods);
        }
    }

    private void publish(Supplier<Methods> methods) {
        context.publish("dictionary.hash", () -> methods.get().hash());
        context.publish("methods", () -> line(methods.get()));
    }

    /** One line for a paper's methods section. It is empty until all settings are known. */
    private String line(Methods methods) {
        if (methods.settings().isEmpty()) {
            return "";
        }
        String language = text.languageColumn() != null
                ? "from the column " + text.languageColumn()
                : text.language().isBlank() ? "as the dictionary's" : text.language();
        return "Lexitally " + Version.CURRENT + "; dictionary: " + methods.dictionary() + "; text column: "
                + methods.text() + "; language: " + language + "; " + methods.settings();
    }

    /**
     * Builds the rows on the run's threads, and writes them in order.
     *
     * @param see gets each row first, on the calling thread, and returns its text or an empty string
     */
    public void write(Function<Row, String> see, Supplier<Worker> newWorker) {
        TableWriter writer = context.open(output);
        int cells = context.planned(output).orElseThrow().fields().size();
        Batches.<Row, RowBuilder>run(
                context.table(TextSettings.TEXTS, 0.9)::read,
                row -> 2 * cells + see.apply(row).length(),
                context.workers(),
                () -> {
                    Worker worker = newWorker.get();
                    return row -> worker.score(input.text(row), input.language(row), writer.row(row));
                },
                RowBuilder::add);
    }
}
