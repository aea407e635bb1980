package org.lexitally.engine.ops.study.sample;

import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Scores;
import org.lexitally.engine.text.TextSettings;

/** Draws a random sample of texts, for blind sheets that people rate and a key that links them to their rows. */
public final class ValidationSample {
    /** One row for each rater and text. {@code Rating} is empty. Agreement finds its target and rater by these names. */
    public static final Columns SHEET_COLUMNS = Columns.of(text("Rater"), text("Item"), text("Text"), text("Rating"));

    /** What the key has before the input's columns. */
    public static final Columns KEY_COLUMNS = Columns.of(text("Item"), text("Stratum"), number("Sampling Weight"));

    private static final int MOST_TEXTS = 1_000_000;
    private static final int MOST_RATERS = 1_000;
    private static final int MOST_BANDS = 1_000;

    /** What divides the rows into strata. */
    public enum Stratification {
        NONE,
        SCORE,
        CATEGORY
    }

    /**
     * What to draw.
     *
     * @param stratumColumn the scores or categories, unless there are no strata
     * @param bands the number of strata that scores are cut into, at most
     * @param shufflesEachSheet whether each rater gets the texts in an order of their own
     */
    public record Options(
            String textColumn,
            int size,
            int raters,
            Stratification stratification,
            String stratumColumn,
            int bands,
            Allocation allocation,
            boolean shufflesEachSheet,
            long seed) {}

    private final Columns input;
    private final Options options;
    private final int textColumn;
    private final int stratumColumn;
    private final List<String> notes = new ArrayList<>();

    /** Checks the options against the columns, before any row is read. */
    public ValidationSample(Columns input, Options options) {
        this.input = input;
        this.options = options;
        textColumn = input.require(options.textColumn(), TextSettings.TEXT_COLUMN);
        if (input.get(textColumn).type() != ColumnType.TEXT) {
            throw new InputException(
                    "The column \"" + options.textColumn()
                            + "\" does not hold strings. Choose the column of the texts.",
                    TextSettings.TEXT_COLUMN);
        }
        checkRange("sample size", options.size(), MOST_TEXTS, Option.SAMPLE_SIZE);
        checkRange("number of raters", options.raters(), MOST_RATERS, Option.RATERS);
        stratumColumn = switch (options.stratification()) {
            case NONE -> -1;
            case SCORE -> new Scores(input).require(options.stratumColumn(), List.of(), Option.STRATA, notes::add);
            case CATEGORY -> Labels.column(input, options.stratumColumn(), Option.STRATA);
        };
        if (options.stratification() == Stratification.SCORE) {
            checkRange("number of bands", options.bands(), Math.min(MOST_BANDS, options.size()), Option.STRATA);
            if (!input.get(stratumColumn).type().isNumeric()) {
                throw new InputException(
                        "The column \"" + options.stratumColumn()
                                + "\" does not hold numbers. Choose a score, or stratify by category.",
                        Option.STRATA);
            }
        }
    }

    private static void checkRange(String what, int value, int most, Argument option) {
        if (value < 1 || value > most) {
            throw new InputException(
                    String.format(Locale.ROOT, "The %s is %,d. Give a number from 1 to %,d.", what, value, most),
                    option);
        }
    }

    /** The input's columns as the key names them. Where a name clashes it is theirs that changes, so joins on Item hold. */
    public Columns inputInKey() {
        return input.distinctFrom(KEY_COLUMNS);
    }

    /** Reads the table twice, and holds the drawn rows and the scores to stratify by. */
    public Sample draw(Table table, Consumer<String> warnings) {
        notes.forEach(warnings);
        Strata strata =
                switch (options.stratification()) {
                    case NONE -> new Categories(row -> "All rows", 1);
                    case SCORE -> new Bands(stratumColumn, options.bands());
                    case CATEGORY -> new Categories(row -> Labels.read(row, stratumColumn), options.size());
                };
        List<Strata.Stratum> groups = count(table, strata, warnings);
        long[] unseen = groups.stream().mapToLong(Strata.Stratum::size).toArray();
        int[] shares = shares(groups, unseen, warnings);
        int[] wanted = shares.clone();
        UniformRandomProvider random = new SplittableRandom(options.seed())::nextLong;
        List<Sample.Item> drawn = new ArrayList<>();
        // Knuth's selection sampling: a row's chance is the rows still wanted over the rows still to come.
        table.read(row -> {
            int stratum = hasText(row) ? strata.of(row) : -1;
            if (stratum >= 0 && random.nextLong(unseen[stratum]--) < wanted[stratum]) {
                wanted[stratum]--;
                Strata.Stratum group = groups.get(stratum);
                drawn.add(new Sample.Item(row, group.name(), (double) group.size() / shares[stratum]));
            }
        });
        return new Sample(drawn, textColumn, options, random);
    }

    private boolean hasText(Row row) {
        return !row.trimmed(textColumn).isEmpty();
    }

    private List<Strata.Stratum> count(Table table, Strata strata, Consumer<String> warnings) {
        Map<String, Long> gaps = new TreeMap<>();
        table.read(row -> {
            if (!hasText(row)) {
                gaps.merge("no text", 1L, Long::sum);
            } else if (!strata.observe(row)) {
                gaps.merge("no value in column \"" + options.stratumColumn() + '"', 1L, Long::sum);
            }
        });
        gaps.forEach((gap, rows) ->
                warnings.accept(Counted.of(rows, "row has ", "rows have ") + gap + ", and cannot be drawn."));
        return strata.settle();
    }

    private int[] shares(List<Strata.Stratum> groups, long[] sizes, Consumer<String> warnings) {
        long rows = Arrays.stream(sizes).sum();
        if (rows < options.size()) {
            warnings.accept("The sample has " + Counted.of(rows, "text") + " and not " + options.size()
                    + ", since the table has no more to draw.");
        }
        int[] shares = options.allocation().share(sizes, (int) Math.min(rows, options.size()));
        List<String> passedOver = IntStream.range(0, shares.length)
                .filter(stratum -> shares[stratum] == 0)
                .mapToObj(stratum -> groups.get(stratum).name())
                .toList();
        if (!passedOver.isEmpty()) {
            warnings.accept("These strata are too small for a share of the sample: " + Suggestion.list(passedOver)
                    + ". Draw more texts, or equally many from each stratum.");
        }
        return shares;
    }
}
