package org.lexitally.engine.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Pipeline;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextCounts;
import org.lexitally.engine.text.TextInput;
import org.lexitally.engine.text.TextRules;

/** Scores the texts of a table with a dictionary. One scorer serves one run, since it counts for its warnings. */
public final class Scorer {
    private final TextInput input;
    final Layout layout;
    private final Unit unit;
    final ScoreColumns columns;
    private final Routes routes;

    private final LongAdder missingTexts = new LongAdder();
    private final LongAdder wordless = new LongAdder();
    private final LongAdder emptyMeans = new LongAdder();

    /**
     * A category's place among the scorer's columns.
     *
     * @param name as in {@link #categories}, even where the column has had to take another
     */
    public record CategoryColumn(int column, String name) {}

    /** What to compute. */
    public record Options(
            TextInput.Options text, Profile profile, Unit unit, Selection selection, StopWords stopWords) {

        /** With no stop words. */
        public Options(TextInput.Options text, Profile profile, Unit unit, Selection selection) {
            this(text, profile, unit, selection, StopWords.NONE);
        }
    }

    public Scorer(Columns table, Dictionary dictionary, Options options) {
        input = check(table, options);
        unit = options.unit();
        if (dictionary.entries().isEmpty()) {
            throw new InputException("The dictionary has no rows.", Option.DICTIONARY);
        }
        layout = new Layout(dictionary, ScoreColumns.fixedNames(options.profile()));
        columns =
                new ScoreColumns(layout, layout.select(options.selection()), options.profile(), options.unit(), table);
        routes = new Routes(dictionary, layout, columns, input, options.stopWords());
    }

    /** Checks all that can be checked before the dictionary is read. */
    public static TextInput check(Columns table, Options options) {
        if (options.selection().kind() == Selection.Kind.PICKED
                && options.selection().picked().isEmpty()) {
            throw new InputException("No category is picked.", Option.CATEGORIES);
        }
        return new TextInput(table, options.text(), options.profile().splitting());
    }

    /** The names by which a dictionary's categories can be picked. */
    public static List<String> categories(Dictionary dictionary) {
        var layout = new Layout(dictionary, ScoreColumns.fixedNames(Profile.STANDARD));
        return IntStream.range(0, layout.slots()).mapToObj(layout::name).toList();
    }

    /** The new columns, which go after the input's. */
    public Columns columns() {
        return columns.columns();
    }

    /** The categories that have a column, in order. */
    public List<CategoryColumn> categoryColumns() {
        return columns.categories;
    }

    /** The columns that this row of the dictionary counts in, from its own category up. */
    public int[] columnsOf(Entry row) {
        return IntStream.of(layout.lineage(row))
                .map(columns::ofSlot)
                .filter(column -> column >= 0)
                .toArray();
    }

    /** The tag of the row's language, or what the user wrote where that is none. It is empty where none is given. */
    public String language(Row row) {
        return routes.of(input.language(row)).label;
    }

    /** The rules by which the row's text is split into words. */
    public TextRules rules(Row row) {
        return routes.of(input.language(row)).rules;
    }

    /**
     * Scores every row, and keeps their order.
     *
     * @param combine makes the result from a row and its scores, in which NaN is missing. It is called on any
     *     thread, and the array is used again for the next row.
     * @param results takes each result, on the calling thread
     */
    public <R> void score(
            Table table, Pipeline.Workers threads, BiFunction<Row, double[], R> combine, Consumer<R> results) {
        // Not a ThreadLocal, whose buffers would outlive the run in a pool's threads.
        Map<Thread, Worker> workers = new ConcurrentHashMap<>();
        Function<List<Row>, List<R>> work =
                rows -> workers.computeIfAbsent(Thread.currentThread(), thread -> new Worker(null))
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
        reportDictionary(warnings);
        report(missingTexts, "no text, so all scores are missing.", warnings);
        report(wordless, "no words, so WPS and the percentages are missing.", warnings);
        report(emptyMeans, "no match in some category, so the mean of that category is missing.", warnings);
    }

    /** The same warnings, without those that speak of the scorer's own missing values. */
    public void reportDictionary(Consumer<String> warnings) {
        LanguageWarnings.report(routes, columns(), warnings);
        layout.report(warnings);
        routes.report(warnings);
    }

    private static void report(LongAdder rows, String cause, Consumer<String> warnings) {
        if (rows.sum() > 0) {
            warnings.accept(Counted.of(rows.sum(), "row has ", "rows have ") + cause);
        }
    }

    /** What one thread needs for the rows with one language label. There is no tally where they cannot be scored. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Lane(Route route, @Nullable Tally tally, int[] lacking, Route.Totals totals) {}

    /** The buffers and caches of one thread. */
    final class Worker {
        private final @Nullable MatchLister lister;
        private final Map<Route.Compiled, Tally> tallies = new HashMap<>();
        private final Map<String, Lane> lanes = new HashMap<>();
        private final double[] scores = new double[columns().size()];

        Worker(@Nullable MatchLister lister) {
            this.lister = lister;
        }

        <R> List<R> score(List<Row> rows, BiFunction<Row, double[], R> combine) {
            List<R> results = new ArrayList<>(rows.size());
            for (Row row : rows) {
                if (!score(row)) {
                    Arrays.fill(scores, Double.NaN);
                }
                results.add(combine.apply(row, scores));
            }
            lanes.values().forEach(lane -> lane.route().take(lane.totals()));
            return results;
        }

        private Lane lane(String label) {
            Lane lane = lanes.get(label);
            if (lane == null) {
                Route route = routes.of(label);
                Route.Compiled compiled = route.compiled;
                Tally tally =
                        compiled == null ? null : tallies.computeIfAbsent(compiled, key -> key.newTally(unit, lister));
                lane = new Lane(route, tally, compiled == null ? new int[0] : compiled.lacking, new Route.Totals());
                lanes.put(label, lane);
            }
            return lane;
        }

        /** Returns whether the row can be scored. */
        private boolean score(Row row) {
            String text = input.text(row);
            if (text == null) {
                missingTexts.increment();
                return false;
            }
            Lane lane = lane(input.language(row));
            Route.Totals total = lane.totals();
            total.rows++;
            Tally tally = lane.tally();
            if (tally == null) {
                return false;
            }
            TextCounts counts = tally.count(text);
            total.words += counts.words();
            total.matchedWords += tally.matchedWords;
            columns.fill(scores, counts, tally, lane.lacking());
            if (counts.words() == 0) {
                wordless.increment();
            } else if (columns.hasEmptyMean(scores, lane.lacking())) {
                emptyMeans.increment();
            }
            return true;
        }
    }
}
