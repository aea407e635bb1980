package org.lexitally.engine.internal.match;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** Scores the texts of a table, and warns of what does not fit. One scorer serves one run, since it counts for its warnings. */
public final class Scorer extends TextScorer {
    private final Columns table;
    private final TextInput input;
    private final Dictionary dictionary;
    private final String textColumn;
    private final TextCheck check;
    private final ScoreNames names;
    private final Columns named;
    private final @Nullable AssumedLanguage assumedLanguage;

    /**
     * A category's place among the scorer's columns.
     *
     * @param name as in {@link #categories}, even where the column has had to take another
     */
    public record CategoryColumn(int column, String name) {}

    /**
     * What to compute.
     *
     * @param cues tell which matches are negated
     * @param prefix goes before the name of each new column
     */
    public record Options(
            TextInput.Options text,
            Profile profile,
            Unit unit,
            Selection selection,
            StopWords stopWords,
            Negation negation,
            Cues cues,
            String prefix) {
        /** From the shared settings and the stop words of an operation. It ignores negation. */
        public static Options of(Context context, Unit unit) {
            return of(context.settings(), unit, StopWords.of(context));
        }

        public static Options of(Settings settings, Unit unit, StopWords stopWords) {
            List<String> picked = settings.get(ScoringSettings.CATEGORIES);
            boolean leaves = settings.get(ScoringSettings.LEAVES);
            if (leaves && !picked.isEmpty()) {
                throw new InputException(
                        "Ask for the leaves or name categories, and not both.", ScoringSettings.LEAVES);
            }
            return new Options(
                    TextInput.Options.of(settings),
                    settings.get(TextSettings.PROFILE),
                    unit,
                    leaves ? Selection.LEAVES : picked.isEmpty() ? Selection.ALL : Selection.of(picked),
                    stopWords,
                    Negation.COUNT,
                    Cues.BUILT_IN,
                    settings.get(ScoringSettings.PREFIX));
        }

        /** These ignore negation, and have no prefix. */
        public Options(TextInput.Options text, Profile profile, Unit unit, Selection selection, StopWords stopWords) {
            this(text, profile, unit, selection, stopWords, Negation.COUNT, Cues.BUILT_IN, "");
        }

        /** These have no stop words either. */
        public Options(TextInput.Options text, Profile profile, Unit unit, Selection selection) {
            this(text, profile, unit, selection, StopWords.NONE);
        }

        public Options with(Negation other, Cues otherCues) {
            return new Options(text, profile, unit, selection, stopWords, other, otherCues, prefix);
        }

        /** Whether the scorer looks for cues. */
        public boolean negates() {
            return negation != Negation.COUNT;
        }
    }

    public Scorer(Columns table, Dictionary dictionary, Options options) {
        this(table, check(table, options), dictionary, options);
    }

    private Scorer(Columns table, TextInput input, Dictionary dictionary, Options options) {
        super(dictionary, options, input.hasLanguageColumn() ? null : input.fixedLanguage());
        this.table = table;
        this.input = input;
        this.dictionary = dictionary;
        textColumn = table.get(input.textColumn()).name();
        check = new TextCheck(table, input);
        names = new ScoreNames(options.prefix(), table, textColumn);
        named = columns.named(names::name);
        assumedLanguage = languages.assumesCues() ? new AssumedLanguage(options.cues()) : null;
    }

    /** A scorer that shares the other's compiled dictionary, and counts in this tally. */
    public Scorer(Scorer other, Tally tally) {
        super(other, tally);
        table = other.table;
        input = other.input;
        dictionary = other.dictionary;
        textColumn = other.textColumn;
        check = new TextCheck(table, input, tally);
        names = other.names;
        named = other.named;
        assumedLanguage = other.assumedLanguage;
    }

    /** Refuses to assume a language in a divided run, where no part can tell that it has the table's first texts. */
    public void requireDivisible() {
        if (assumedLanguage != null) {
            throw new InputException(
                    "Negation depends on the language, and the dictionary names none. Say which language the texts are in.",
                    TextSettings.LANGUAGE);
        }
    }

    /** Checks all that can be checked before the dictionary is read. */
    public static TextInput check(Columns table, Options options) {
        if (options.selection().kind() == Selection.Kind.PICKED
                && options.selection().picked().isEmpty()) {
            throw new InputException("No category is picked.", ScoringSettings.CATEGORIES);
        }
        return new TextInput(table, options.text(), options.profile());
    }

    /** The new columns, which go after the input's. Each says what it is, and {@link ScorerMethods#stamp} adds the methods. */
    @Override
    public Columns columns() {
        return named;
    }

    /** The same columns, under the names that this function gives. */
    public Columns columns(UnaryOperator<Columns> naming) {
        return columns.named(naming);
    }

    /** The dictionary, and every setting that changes a number. */
    public Methods methods() {
        var methods = new ScorerMethods(options).add("unit", options.unit()).add("negated", options.negation());
        if (options.negates()) {
            methods.add(options.cues());
        }
        return methods.of(textColumn, dictionary);
    }

    /** The methods of an operation that makes its own measure of the matches. Its own settings take the place of the unit. */
    public Methods methods(Map<String, ?> ownSettings) {
        var methods = new ScorerMethods(options);
        ownSettings.forEach(methods::add);
        return methods.of(textColumn, dictionary)
                .withPreparation(Map.of("language", options.text().describeLanguage()));
    }

    /** The tag of the row's language, or what the user wrote where that is none. It is empty where none is given. */
    public String language(Row row) {
        return tag(input.language(row));
    }

    /** The rules by which the row's text is split into words. */
    public TextRules rules(Row row) {
        return rules(input.language(row));
    }

    /** Lists the matches of the next row with a lister of this scorer, and returns the row's scores. */
    public double[] list(Row row, MatchLister lister) {
        see(row);
        return lister.list(input.text(row), input.language(row));
    }

    /**
     * Scores every row, and keeps their order.
     *
     * @param combine makes the result from a row and its scores, in which NaN is missing. It is called on any
     *     thread, and the array is used again for the next row.
     * @param results takes each result, on the calling thread
     */
    public <R> void score(Table table, Workers threads, BiFunction<Row, double[], R> combine, Consumer<R> results) {
        int cells = table.columns().size() + named.size();
        Batches.<Row, R>run(
                table::read,
                row -> 2 * cells + see(row).length(),
                threads,
                () -> {
                    Worker worker = newWorker();
                    return row -> combine.apply(row, worker.score(input.text(row), input.language(row)));
                },
                results);
        finish();
    }

    /** The row's text, or an empty string. Each row passes here once, in order and on one thread, before it is scored. */
    public String see(Row row) {
        String text = Objects.requireNonNullElse(input.text(row), "");
        check.see(row, text);
        if (assumedLanguage != null) {
            assumedLanguage.see(text);
        }
        return text;
    }

    /** Comes after the last row. It refuses a short table whose texts are not in the language that was assumed. */
    public void finish() {
        if (assumedLanguage != null) {
            assumedLanguage.check();
        }
    }

    /** Gives the warnings about the dictionary and the rows scored so far. */
    public void report(Consumer<String> warnings) {
        reportDictionary(warnings);
        names.report(warnings);
        report(missingTexts, "row", "no text, so all scores are missing.", warnings);
        reportScores("row", warnings);
    }

    /** Warns of the scores that have nothing to divide by. The unit is what has a set of scores, such as a row. */
    public void reportScores(String unit, Consumer<String> warnings) {
        report(wordless, unit, "no words, so WPS and the percentages are missing.", warnings);
        report(emptyMeans, unit, "no match in some category, so the mean of that category is missing.", warnings);
    }

    /** The warnings about the dictionary and the languages, without those about names and missing scores. */
    public void reportDictionary(Consumer<String> warnings) {
        if (!dictionary.isDeferred() && dictionary.outline().stream().allMatch(entry -> entry.text() == null)) {
            warnings.accept("The dictionary has only categories and no entries, so every score is 0.");
        }
        LanguageWarnings.report(this, check, columns(), warnings);
        slots.report(warnings);
        languages.report(warnings);
    }

    /** The warnings about the entries and the languages, for an operation that has no column for each category. */
    public void reportEntries(Consumer<String> warnings) {
        LanguageWarnings.report(this, check, null, warnings);
        languages.report(warnings);
    }

    /** Whether a language of the rows so far lacks a category, other than one that the dictionary says it has no class for. */
    public boolean lacksCategories() {
        return languages.used().stream().anyMatch(language -> columns.undeclared(language).length > 0);
    }

    /** Has the warnings about languages count this unit, where the scorer's rows are not the user's. */
    public Scorer counting(String unit) {
        countedUnit = unit;
        return this;
    }

    /** Warns that so many rows, or other units, have something, if any do. */
    public static void report(LongAdder count, String unit, String cause, Consumer<String> warnings) {
        if (count.sum() > 0) {
            warnings.accept(Counted.of(count.sum(), unit + " has ", unit + "s have ") + cause);
        }
    }
}
