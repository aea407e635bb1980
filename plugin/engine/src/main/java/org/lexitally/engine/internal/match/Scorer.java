package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextCounts;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.scoring.Cues;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** Scores the texts of a table with a dictionary. One scorer serves one run, since it counts for its warnings. */
public final class Scorer {
    private final TextInput input;
    private final Options options;
    private final Dictionary dictionary;
    private final String textColumn;
    private final TextCheck check;
    final Layout layout;
    private final Unit unit;
    final ScoreColumns columns;
    private final Routes routes;
    private final boolean hasEntries;
    private final @Nullable CueLanguage cueLanguage;

    private final LongAdder missingTexts = new LongAdder();
    private final LongAdder wordless = new LongAdder();
    private final LongAdder emptyMeans = new LongAdder();

    /**
     * A category's place among the scorer's columns.
     *
     * @param name as in {@link #categories}, even where the column has had to take another
     */
    public record CategoryColumn(int column, String name) {}

    /**
     * What to compute.
     *
     * @param prefix goes before the name of each new column
     */
    public record Options(
            TextInput.Options text,
            Profile profile,
            Unit unit,
            Selection selection,
            StopWords stopWords,
            Negation negation,
            String prefix) {
        /** From the shared settings and the stop words of an operation. It is blind to negation. */
        public static Options of(Context context, Unit unit) {
            List<String> picked = context.get(ScoringSettings.CATEGORIES);
            boolean leaves = context.get(ScoringSettings.LEAVES);
            if (leaves && !picked.isEmpty()) {
                throw new InputException(
                        "Ask for the leaves or name categories, and not both.", ScoringSettings.LEAVES);
            }
            return new Options(
                    TextInput.Options.of(context.settings()),
                    context.get(TextSettings.PROFILE),
                    unit,
                    leaves ? Selection.LEAVES : picked.isEmpty() ? Selection.ALL : Selection.of(picked),
                    StopWords.of(context),
                    Negation.NONE,
                    context.get(ScoringSettings.PREFIX));
        }

        /** Blind to negation, and with no prefix. */
        public Options(TextInput.Options text, Profile profile, Unit unit, Selection selection, StopWords stopWords) {
            this(text, profile, unit, selection, stopWords, Negation.NONE, "");
        }

        public Options with(Negation other) {
            return new Options(text, profile, unit, selection, stopWords, other, prefix);
        }

        public Options withPrefix(String other) {
            return new Options(text, profile, unit, selection, stopWords, negation, other);
        }

        /** With no stop words either. */
        public Options(TextInput.Options text, Profile profile, Unit unit, Selection selection) {
            this(text, profile, unit, selection, StopWords.NONE);
        }
    }

    public Scorer(Columns table, Dictionary dictionary, Options options) {
        input = check(table, options);
        this.options = options;
        this.dictionary = dictionary;
        textColumn = table.get(input.textColumn()).name();
        check = new TextCheck(table, input);
        unit = options.unit();
        if (dictionary.entries().isEmpty()) {
            throw new InputException("The dictionary has no rows.", DictionaryTable.INPUT);
        }
        hasEntries = dictionary.entries().stream().anyMatch(entry -> entry.text() != null);
        layout = new Layout(dictionary, ScoreColumns.fixedNames(options.profile()));
        columns = new ScoreColumns(layout, options, table, input.textColumn());
        routes = new Routes(dictionary, layout, columns, input, options.stopWords(), options.negation());
        cueLanguage = routes.assumesCues() ? new CueLanguage(options.negation().cues()) : null;
    }

    /** Checks all that can be checked before the dictionary is read. */
    public static TextInput check(Columns table, Options options) {
        if (options.selection().kind() == Selection.Kind.PICKED
                && options.selection().picked().isEmpty()) {
            throw new InputException("No category is picked.", ScoringSettings.CATEGORIES);
        }
        if (!options.negation().cues().equals(Cues.BUILT_IN)) {
            Cues.requireUse(options.negation().isOn(), Option.NEGATED);
        }
        return new TextInput(table, options.text(), options.profile());
    }

    /** The names by which a dictionary's categories can be picked. */
    public static List<String> categories(Dictionary dictionary) {
        var layout = new Layout(dictionary, ScoreColumns.fixedNames(Profile.STANDARD));
        return IntStream.range(0, layout.slots()).mapToObj(layout::name).toList();
    }

    /** The new columns, which go after the input's. Each says what it is, and {@link ScorerMethods#stamp} adds the methods. */
    public Columns columns() {
        return columns.columns();
    }

    /** The dictionary, and every setting that changes a number. */
    public Methods methods() {
        var methods = new ScorerMethods(options.text(), options.profile(), options.stopWords())
                .add("unit", unit)
                .add("negated", options.negation().use());
        if (options.negation().isOn()) {
            methods.add(options.negation().cues());
        }
        return methods.of(textColumn, dictionary);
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
    public <R> void score(Table table, Workers threads, BiFunction<Row, double[], R> combine, Consumer<R> results) {
        RowBatches.run(
                table,
                threads,
                this::see,
                columns().size(),
                () -> {
                    var worker = new Worker(null, null);
                    return rows -> worker.score(rows, combine);
                },
                results);
        finish();
    }

    /** The row's text, or an empty string. Each row passes here once, in order and on one thread, before it is scored. */
    public String see(Row row) {
        String text = Objects.requireNonNullElse(input.text(row), "");
        check.see(row, text);
        if (cueLanguage != null) {
            cueLanguage.see(text);
        }
        return text;
    }

    /** Comes after the last row, and may still refuse the texts. */
    public void finish() {
        if (cueLanguage != null) {
            cueLanguage.check();
        }
    }

    /** Gives the warnings about the dictionary and the rows scored so far. */
    public void report(Consumer<String> warnings) {
        reportDictionary(warnings);
        columns.names.report(warnings);
        report(missingTexts, "no text, so all scores are missing.", warnings);
        report(wordless, "no words, so WPS and the percentages are missing.", warnings);
        report(emptyMeans, "no match in some category, so the mean of that category is missing.", warnings);
    }

    /** The same warnings, without those that speak of the scorer's own missing values. */
    public void reportDictionary(Consumer<String> warnings) {
        if (!hasEntries) {
            warnings.accept("The dictionary has only categories and no entries, so every score is 0.");
        }
        LanguageWarnings.report(routes, check, columns(), warnings);
        layout.report(warnings);
        routes.report(warnings);
    }

    /** Nor those that speak of its columns, for an operation that has columns of its own. */
    public void reportEntries(Consumer<String> warnings) {
        LanguageWarnings.report(routes, check, null, warnings);
        routes.report(warnings);
    }

    /** Warns that so many rows have something, if any do. */
    public static void report(LongAdder rows, String cause, Consumer<String> warnings) {
        if (rows.sum() > 0) {
            warnings.accept(Counted.of(rows.sum(), "row has ", "rows have ") + cause);
        }
    }

    /** What one thread needs for the rows with one language label. There is no tally where they cannot be scored. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Lane(Route route, @Nullable Tally tally, int[] lacking, Route.Totals totals) {}

    /** The buffers and caches of one thread. */
    final class Worker {
        private final Tally.Audience audience;
        private final Map<Route.Compiled, Tally> tallies = new HashMap<>();
        private final Map<String, Lane> lanes = new HashMap<>();
        private final double[] scores = new double[columns().size()];

        private Route.Totals totals = new Route.Totals();

        Worker(@Nullable MatchLister lister, MatchScanner.@Nullable Listener listener) {
            audience = new Tally.Audience(lister, listener, routes.negates());
        }

        <R> List<R> score(List<Row> rows, BiFunction<Row, double[], R> combine) {
            List<R> results = new ArrayList<>(rows.size());
            for (Row row : rows) {
                if (!score(row)) {
                    Arrays.fill(scores, Double.NaN);
                }
                results.add(combine.apply(row, scores));
            }
            flush();
            return results;
        }

        void flush() {
            lanes.values().forEach(lane -> lane.route().take(lane.totals()));
        }

        /** Counts the row for its language, and returns the tally for that, if it can be scored. */
        @Nullable
        Tally open(Row row) {
            return enter(row).tally();
        }

        private Lane enter(Row row) {
            Lane lane = lane(input.language(row));
            totals = lane.totals();
            totals.rows++;
            return lane;
        }

        TextCounts count(Tally tally, String text) {
            TextCounts counts = tally.count(text);
            totals.words += counts.words();
            totals.matchedWords += tally.matchedWords;
            return counts;
        }

        private Lane lane(String label) {
            Lane lane = lanes.get(label);
            if (lane == null) {
                Route route = routes.of(label);
                Route.Compiled compiled = route.compiled;
                // Without cues the matches can still be listed, but no score that depends on negation is known.
                boolean scored =
                        compiled != null && (compiled.hasCues() || !routes.negates() || audience.lister() != null);
                Tally tally = scored ? tallies.computeIfAbsent(compiled, key -> key.newTally(unit, audience)) : null;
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
            Lane lane = enter(row);
            Tally tally = lane.tally();
            if (tally == null) {
                return false;
            }
            TextCounts counts = count(tally, text);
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
