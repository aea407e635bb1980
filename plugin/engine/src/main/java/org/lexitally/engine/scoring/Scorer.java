package org.lexitally.engine.scoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Pipeline;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.TextCounts;
import org.lexitally.engine.text.TextInput;

/** Scores the texts of a table with a dictionary. One scorer serves one run, since it counts for its warnings. */
public final class Scorer {
    private final TextInput input;
    private final Layout layout;
    private final ScoreColumns columns;
    private final Routes routes;

    private final LongAdder missingTexts = new LongAdder();
    private final LongAdder wordless = new LongAdder();
    private final LongAdder emptyMeans = new LongAdder();

    /** What to compute. */
    public record Options(TextInput.Options text, Profile profile, Unit unit, Selection selection) {}

    public Scorer(Columns table, Dictionary dictionary, Options options) {
        input = check(table, options);
        if (dictionary.entries().isEmpty()) {
            throw new InputException("The dictionary has no rows.", Option.DICTIONARY);
        }
        layout = new Layout(dictionary, ScoreColumns.FIXED_NAMES);
        columns = new ScoreColumns(layout, layout.select(options.selection()), options.unit(), table);
        routes = new Routes(dictionary, layout, columns, input);
    }

    /** Checks all that can be checked before the dictionary is read. */
    public static TextInput check(Columns table, Options options) {
        if (options.selection().kind() == Selection.Kind.PICKED
                && options.selection().picked().isEmpty()) {
            throw new InputException("No category is picked.", Option.CATEGORIES);
        }
        return new TextInput(table, options.text());
    }

    /** The names by which a dictionary's categories can be picked. */
    public static List<String> categories(Dictionary dictionary) {
        var layout = new Layout(dictionary, ScoreColumns.FIXED_NAMES);
        return IntStream.range(0, layout.slots()).mapToObj(layout::name).toList();
    }

    /** The new columns, which go after the input's. */
    public Columns columns() {
        return columns.columns();
    }

    /**
     * Scores every row, and keeps their order.
     *
     * @param combine makes the result from a row and its scores, in which NaN is missing; called on any thread
     * @param results takes each result, on the calling thread
     */
    public <R> void score(
            Table table, Pipeline.Workers threads, BiFunction<Row, double[], R> combine, Consumer<R> results) {
        // Not a ThreadLocal, whose buffers would outlive the run in a pool's threads.
        Map<Thread, Worker> workers = new ConcurrentHashMap<>();
        Function<List<Row>, List<R>> work =
                rows -> workers.computeIfAbsent(Thread.currentThread(), thread -> new Worker())
                        .score(rows, combine);
        int cells = table.columns().size() + columns().size();
        try (var pipeline = new Pipeline<Row, List<R>>(threads, work, batch -> batch.forEach(results))) {
            table.read(row -> {
                String text = input.text(row);
                pipeline.add(row, 2 * cells + (text == null ? 0 : text.length()));
            });
            pipeline.finish();
        }
    }

    /** Gives the warnings about the dictionary and the rows scored so far. */
    public void report(Consumer<String> warnings) {
        LanguageWarnings.report(routes, columns(), warnings);
        report(missingTexts, "no text, so all scores are missing.", warnings);
        report(wordless, "no words, so WPS and the percentages are missing.", warnings);
        report(emptyMeans, "no match in some category, so the mean of that category is missing.", warnings);
        layout.report(warnings);
        routes.report(warnings);
    }

    private static void report(LongAdder rows, String cause, Consumer<String> warnings) {
        if (rows.sum() > 0) {
            warnings.accept(Counted.of(rows.sum(), "row has ", "rows have ") + cause);
        }
    }

    /** The buffers and caches of one thread. */
    private final class Worker {
        private final Map<Route.Compiled, Tally> tallies = new HashMap<>();

        <R> List<R> score(List<Row> rows, BiFunction<Row, double[], R> combine) {
            List<R> results = new ArrayList<>(rows.size());
            for (Row row : rows) {
                results.add(combine.apply(row, score(row)));
            }
            return results;
        }

        private double[] score(Row row) {
            String text = input.text(row);
            if (text == null) {
                missingTexts.increment();
                return columns.missing();
            }
            Route route = routes.of(row);
            route.rows.increment();
            Route.Compiled compiled = route.compiled;
            if (compiled == null) {
                return columns.missing();
            }
            Tally tally = tallies.get(compiled);
            if (tally == null) {
                tally = new Tally(compiled.matcher, compiled.rules, layout.slots());
                tallies.put(compiled, tally);
            }
            TextCounts counts = tally.count(text);
            route.words.add(counts.words());
            route.matchedWords.add(tally.matchedWords);
            double[] scores = columns.scores(counts, tally, compiled.lacking);
            if (counts.words() == 0) {
                wordless.increment();
            } else if (columns.hasEmptyMean(scores, compiled.lacking)) {
                emptyMeans.increment();
            }
            return scores;
        }
    }
}
