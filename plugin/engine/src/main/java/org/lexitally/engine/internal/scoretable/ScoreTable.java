package org.lexitally.engine.internal.scoretable;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.Version;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.TableWriter.RowBuilder;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.match.Batches;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.text.TextSettings;

/**
 * The output of both scorers, and the methods that made it. Each text is counted alone, so no phrase, sentence or negation
 * runs from one into the next. Counts are added on one thread, so their sums do not depend on the number of threads.
 */
public final class ScoreTable {
    final Context context;
    private final Output output;
    private final TextColumns texts;
    final Groups groups;
    private final ResultLayout layout;
    private final int leastWords;

    private final LongAdder missing;
    private final LongAdder undetected;
    private final LongAdder unscored;
    private final LongAdder tooShort;

    /** What counts the texts of one part. It has the arguments of {@link #write}. */
    public record Counter(Consumer<Row> see, Measure measure) {}

    /** Checks the settings, and publishes the facts that need no dictionary. The others are empty so far. */
    public ScoreTable(Context context, Output output) {
        this(context, output, new Tally(), null);
        context.publish("version", () -> Version.CURRENT);
        context.publish("profile", context.get(TextSettings.PROFILE)::toString);
        publish(() -> Methods.UNKNOWN);
    }

    private ScoreTable(Context context, Output output, Tally tally, @Nullable ResultLayout planned) {
        missing = tally.count("missing");
        undetected = tally.count("undetected");
        unscored = tally.count("unscored");
        tooShort = tally.count("too short");
        this.context = context;
        this.output = output;
        Columns input = context.columns(TextSettings.TEXTS);
        texts = new TextColumns(input, context.settings(), tally);
        groups = new Groups(input, context.get(TableSettings.BY), texts.names);
        layout = planned != null ? planned : new ResultLayout(input, texts, groups, context.settings());
        leastWords = Refusals.atLeast(context.settings(), TableSettings.MIN_WORDS, 0);
    }

    /** The same table, which counts in this tally. */
    public ScoreTable with(Tally tally) {
        return new ScoreTable(context, output, tally, layout);
    }

    /**
     * Takes the place of {@link #write} in a divided run.
     *
     * @param start gives what counts the texts of the part with this tally
     * @param finish warns from the tally of all parts
     */
    public DivisibleJob.Parts divide(Function<Tally, Counter> start, Consumer<Tally> finish) {
        if (layout.inRows) {
            throw new InputException(
                    "A row for each text column needs row numbers, which a table in parts does not have. Put the"
                            + " scores side by side, or stack the text columns first.",
                    TableSettings.LAYOUT);
        }
        return groups.isEmpty()
                ? new ScoreParts.OfRows(this, start, finish)
                : new ScoreParts.OfGroups(this, start, finish);
    }

    /** The table that the scorer is to be made for. It has one text column, whatever the input has. */
    public Columns columns() {
        return texts.shown;
    }

    /** The settings that go with {@link #columns}. */
    public Settings settings() {
        return texts.shownSettings;
    }

    public TextInput input() {
        return texts.shownInput;
    }

    /** What a warning calls the things that the scorer gets: "row" where each is a row of the result, or else "text". */
    public String countedUnit() {
        return layout.pools() || layout.sets() > 1 ? "text" : "row";
    }

    /** What a warning calls the things that have one set of scores, such as "row" or "group". */
    public String scoredUnit() {
        return layout.scoredUnit();
    }

    /**
     * Plans the output before the dictionary is known.
     *
     * @param scores gives the score columns, under the names that a function gives them
     */
    public void plan(Function<UnaryOperator<Columns>, Columns> scores) {
        context.plan(output, layout.schema(scores, null));
    }

    /** Plans it with the methods in its columns' properties. They hash the dictionary, so they are made only if needed. */
    public void plan(Function<UnaryOperator<Columns>, Columns> scores, Supplier<Methods> methods) {
        if (context.keepsProperties()) {
            Methods known = completed(methods.get());
            context.plan(output, layout.schema(scores, known));
            publish(() -> known);
        } else {
            plan(scores);
            publish(() -> completed(methods.get()));
        }
    }

    /** Adds what only the table knows. A minimum is named only where one is set, as in stored standardizer tables. */
    private Methods completed(Methods methods) {
        Map<String, String> preparation = new LinkedHashMap<>();
        preparation.put("language", texts.describeLanguage(context.settings()));
        if (!layout.pooledBy().isEmpty()) {
            preparation.put("pooled by", layout.pooledBy());
        }
        String minimum = leastWords == 0 || methods.settings().isEmpty() ? "" : "; minimum of words: " + leastWords;
        return methods.withSettings(methods.settings() + minimum).withPreparation(preparation);
    }

    private void publish(Supplier<Methods> methods) {
        context.publish("dictionary.hash", () -> methods.get().hash());
        context.publish("methods", () -> line(methods.get()));
        context.publish(Methods.PARAGRAPH, () -> paragraph(methods.get()));
    }

    /** It is empty until all settings are known. */
    private String paragraph(Methods methods) {
        return methods.settings().isEmpty()
                ? ""
                : MethodsParagraph.of(methods.withText(layout.textNames()))
                        .citeIndices(
                                context.planned(output).orElseThrow().columns().list())
                        .text();
    }

    /** One line for a paper's methods section. It is empty until all settings are known. */
    private String line(Methods methods) {
        if (methods.settings().isEmpty()) {
            return "";
        }
        return "Lexitally " + Version.CURRENT + "; dictionary: " + methods.dictionary() + "; " + layout.describe()
                + "; language: " + texts.describeLanguage(context.settings()) + "; " + methods.settings();
    }

    /**
     * Counts the texts on the run's threads, and writes the rows in order.
     *
     * @param see gets each text first, as a row of {@link #columns} and on the calling thread
     */
    public void write(Consumer<Row> see, Supplier<Measure> newMeasure) {
        TableWriter writer = context.open(output);
        int cells = context.planned(output).orElseThrow().fields().size();
        Batches.<List<Text>, Runnable>run(
                next -> read(context.table(TextSettings.TEXTS, 0.9)::read, detection(), context.workers(), next),
                some -> 2 * cells + show(some, see),
                context.workers(),
                () -> worker(newMeasure.get(), writer),
                Runnable::run);
        if (!groups.isEmpty()) {
            ResultLayout.Scores scores = scores(newMeasure.get());
            long number = 0;
            for (Map.Entry<List<String>, List<Pool>> group :
                    groups.unite(context::warn).entrySet()) {
                layout.write(++number, group.getKey(), group.getValue(), writer, scores);
            }
        }
    }

    /** Returns what scores and writes one row at once. */
    Consumer<Row> writeEach(Counter counter, TableWriter writer) {
        Consumer<List<Text>> count = atOnce(counter, writer);
        DetectionStep detection = detection();
        return row -> count.accept(detection == null ? texts.texts(row) : detection.detect(texts.texts(row)));
    }

    /** Returns what scores all rows of one group, and writes its row. */
    BiConsumer<List<String>, Iterator<Row>> writeGroups(Counter counter, TableWriter writer) {
        Consumer<List<Text>> count = atOnce(counter, writer);
        DetectionStep detection = detection();
        ResultLayout.Scores scores = scores(counter.measure);
        return (labels, rows) -> {
            read(rows::forEachRemaining, detection, Workers.CALLER_ONLY, count);
            layout.write(labels, groups.drain(), writer, scores);
        };
    }

    private Consumer<List<Text>> atOnce(Counter counter, TableWriter writer) {
        Function<List<Text>, Runnable> worker = worker(counter.measure, writer);
        return some -> {
            show(some, counter.see);
            worker.apply(some).run();
        };
    }

    private @Nullable DetectionStep detection() {
        return texts.detects ? new DetectionStep(layout.joined && groups.isEmpty()) : null;
    }

    private void read(
            Consumer<Consumer<Row>> rows,
            @Nullable DetectionStep detection,
            Workers workers,
            Consumer<List<Text>> next) {
        if (detection != null) {
            detection.run(step -> read(rows, null, workers, step), workers, next);
            return;
        }
        rows.accept(row -> {
            List<Text> ofRow = texts.texts(row);
            if (!groups.isEmpty()) {
                List<Pool> pools = groups.pools(row, layout.sets());
                ofRow.forEach(text -> text.pool = pools.get(layout.joined ? 0 : text.column));
            }
            next.accept(ofRow);
        });
    }

    /** Returns the texts' length. */
    private int show(List<Text> some, Consumer<Row> see) {
        int length = 0;
        for (Text text : some) {
            see.accept(texts.show(text));
            length += text.length();
        }
        return length;
    }

    /** It counts texts, and returns what is left to do in order: adding them to their pools, or writing their rows. */
    private Function<List<Text>, Runnable> worker(Measure measure, TableWriter writer) {
        ResultLayout.Scores scores = scores(measure);
        return some -> {
            for (Text text : some) {
                count(text, measure);
            }
            if (!groups.isEmpty()) {
                return () ->
                        some.forEach(text -> Objects.requireNonNull(text.pool).add(text));
            }
            List<RowBuilder> rows = layout.rows(some, writer, scores);
            return () -> rows.forEach(RowBuilder::add);
        };
    }

    private void count(Text text, Measure measure) {
        if (text.content == null) {
            missing.increment();
        } else if (texts.detects && text.language.isEmpty()) {
            undetected.increment();
        } else {
            text.counts = measure.count(text.content, text.language);
            if (text.counts == null) {
                unscored.increment();
            }
        }
    }

    private ResultLayout.Scores scores(Measure measure) {
        return (pool, row) -> {
            boolean isShort = pool.counts != null && pool.counts[Measure.WORDS] < leastWords;
            if (isShort) {
                tooShort.increment();
            }
            measure.put(pool.counts, isShort, row);
        };
    }

    /**
     * Warns of the names, and of the texts that have no scores.
     *
     * @param ofShortTexts the scores that the minimum of words makes missing, as in "the percentages"
     */
    public void report(String ofShortTexts) {
        texts.report(context::warn);
        layout.report(context::warn);
        String outcome = ", so all scores are missing.";
        boolean rows = countedUnit().equals("row");
        warn(
                missing,
                rows ? "row" : "cell",
                "no text" + (layout.pools() ? ". Such cells do not count in Texts." : outcome));
        warn(
                undetected,
                countedUnit(),
                "too little to show a language, or an unclear one" + (layout.pools() ? "." : outcome));
        long leftOut = layout.pools() ? undetected.sum() + unscored.sum() : 0;
        if (leftOut > 0) {
            context.warn(Counted.of(leftOut, "text") + " could not be scored. The pooled scores and Texts are without "
                    + (leftOut == 1 ? "it." : "them."));
        }
        if (leastWords > 0) {
            String cause = "fewer than " + Counted.of(leastWords, "word");
            warn(tooShort, scoredUnit(), cause + ", so " + ofShortTexts + " are missing.");
        }
    }

    private void warn(LongAdder count, String unit, String cause) {
        Scorer.report(count, unit, cause, context::warn);
    }
}
