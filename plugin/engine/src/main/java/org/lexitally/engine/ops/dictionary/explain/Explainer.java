package org.lexitally.engine.ops.dictionary.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.text.TextSettings;

/** Finds the entries that make a category disagree across the languages of a parallel corpus, and the words it lacks. */
public final class Explainer {
    /** Of the removals and of the additions. They include a dictionary table's columns. */
    public static final Columns EDIT_COLUMNS = Report.EDIT_COLUMNS;

    /** One row for each category. */
    public static final Columns CATEGORY_COLUMNS = Report.CATEGORY_COLUMNS;

    public static final int DEFAULT_SUGGESTIONS = 5;
    public static final double DEFAULT_GAIN = 0.015;

    private static final int MOST_SUGGESTIONS = 100;

    /**
     * What to explain. The ICC is ICC(3,1) of the percentages, whatever the unit of the scorer's options.
     *
     * @param target the column whose value a text shares with its translations
     * @param suggestions the most removals, and the most additions, for one category and language
     * @param smallestGain in the ICC, for an edit to be reported
     */
    public record Options(Scorer.Options scoring, String target, int suggestions, double smallestGain) {}

    /**
     * The three tables.
     *
     * @param removedRows for each row of the removals, the row of the dictionary table that it names; none comes twice
     */
    public record Result(MemoryTable removals, List<Row> removedRows, MemoryTable additions, MemoryTable categories) {}

    private final Options options;
    private final TextInput input;
    private final int target;

    public Explainer(Columns texts, Options options) {
        this.options = options;
        input = check(texts, options);
        target = texts.require(options.target(), StatisticsSettings.TARGET);
    }

    /** Checks all that can be checked before any row is read. */
    public static TextInput check(Columns texts, Options options) {
        TextInput input = Scorer.check(texts, options.scoring());
        if (!input.hasLanguageColumn()) {
            throw new InputException(
                    "Comparing languages needs a column that holds each text's language. Give a table with one row for"
                            + " each target and language.",
                    TextSettings.LANGUAGE_COLUMN);
        }
        int target = Labels.column(texts, options.target(), StatisticsSettings.TARGET);
        String language = Objects.requireNonNull(options.scoring().text().languageColumn());
        if (target == input.textColumn() || target == texts.require(language, TextSettings.LANGUAGE_COLUMN)) {
            throw new InputException(
                    "The column \"" + options.target() + "\" holds the texts or their languages. Choose the column"
                            + " whose value a text shares with its translations, such as the document's id.",
                    StatisticsSettings.TARGET);
        }
        if (options.suggestions() < 1 || options.suggestions() > MOST_SUGGESTIONS) {
            throw new InputException(
                    "There cannot be " + options.suggestions() + " suggestions. Give 1 to " + MOST_SUGGESTIONS + ".",
                    Option.SUGGESTIONS);
        }
        if (Double.isNaN(options.smallestGain()) || options.smallestGain() <= 0 || options.smallestGain() >= 1) {
            throw new InputException(
                    "The smallest gain is " + options.smallestGain()
                            + ". Give a rise in the ICC above 0 and below 1, such as " + DEFAULT_GAIN + ".",
                    Option.GAIN);
        }
        return input;
    }

    /** Reads the texts once, and holds them in memory. */
    public Result run(Table texts, Table dictionary, Workers workers, Consumer<String> warnings) {
        var lexicon = new Lexicon(DictionaryTable.read(dictionary, warnings), options.scoring());
        var study = new Study(
                lexicon, new Corpus(texts, input, target, lexicon.scorer, warnings), options, workers, warnings);
        var report = new Report(study, new Repair(study, Explanation.among(study.trials, options), options), workers);
        return new Result(
                report.removals, rows(dictionary, report.removed), report.additions, report.categories(warnings));
    }

    /** The rows behind the entries of these numbers. A row with no category is blank, and gave no entry. */
    private static List<Row> rows(Table dictionary, Set<Integer> numbers) {
        int category = dictionary.columns().require(DictionaryTable.CATEGORY, DictionaryTable.INPUT);
        Map<Integer, Row> found = new HashMap<>();
        int[] next = {0};
        dictionary.read(row -> {
            if (!row.trimmed(category).isEmpty() && numbers.contains(next[0]++)) {
                found.put(next[0] - 1, row);
            }
        });
        return numbers.stream()
                .map(number -> Objects.requireNonNull(found.get(number)))
                .toList();
    }
}
