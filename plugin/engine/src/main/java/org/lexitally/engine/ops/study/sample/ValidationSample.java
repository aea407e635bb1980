package org.lexitally.engine.ops.study.sample;

import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.SampleColumns;
import org.lexitally.engine.internal.ratings.Scores;
import org.lexitally.engine.text.TextSettings;

/** Draws a random sample of texts, for blind sheets that people rate and a key that links them to their rows. */
public final class ValidationSample implements Operation.Job {
    /** What divides the rows into strata. */
    public enum Stratification {
        NONE,
        SCORE,
        CATEGORY
    }

    public static final Input TEXTS = Input.of("texts", "Texts", "The texts, and maybe their scores.");

    /** It is not guessed among several columns, since a wrong guess could put labels on the blind sheets. */
    public static final Setting<String> TEXT_COLUMN = TextSettings.TEXT_COLUMN.guessedBy(input ->
            Guess.text(input).filter(name -> Guess.textCandidates(input).size() == 1));

    public static final Setting<Integer> SIZE = Setting.of("size", "Sample size", 100, "How many texts to draw.");
    public static final Setting<Integer> RATERS =
            Setting.of("raters", "Number of raters", 2, "How many sheets to make. Each has all the texts.");
    public static final Setting<Stratification> STRATIFY =
            Setting.supplied("stratify", "Stratify by", Stratification.NONE);
    public static final Setting<String> SCORE =
            Setting.column("by-score", "Score column", "Stratify by bands of this numeric column.");
    public static final Setting<Integer> BANDS =
            Setting.of("bands", "Number of bands", 5, "The most bands that the scores are cut into.");
    public static final Setting<String> CATEGORY =
            Setting.column("by-category", "Category column", "Stratify by each value of this column.");
    public static final Setting<Allocation> ALLOCATION = Setting.of(
            "allocation", "Texts from each stratum", Allocation.PROPORTIONAL, "How the strata share the sample.");
    public static final Setting<Integer> SEED =
            Setting.of("seed", "Seed", 1, "The same seed draws the same sample from the same table.");
    public static final Setting<Boolean> SHUFFLE = Setting.of(
            "shuffle-sheets", "Shuffle each sheet anew", false, "Give each rater the texts in another order.");

    public static final Output SHEETS = Output.table("sheets", "a row for each rater and text, with an empty Rating.");
    public static final Output KEY = Output.of(
            "key", Output.Kind.SOME_ROWS, "each text's id, stratum, weight and row. Keep it from the raters.");

    public static final Operation OPERATION = Operation.of(ValidationSample::new)
            .reads(TEXTS)
            .takes(TEXT_COLUMN, SIZE, RATERS, STRATIFY, SCORE, BANDS, CATEGORY, ALLOCATION, SEED, SHUFFLE)
            .writes(SHEETS, KEY);

    /** Agreement finds its target and rater by these names. */
    static final Columns SHEET_COLUMNS = Columns.of(
            text(SampleColumns.RATER), text(SampleColumns.ITEM), text(SampleColumns.TEXT), text(SampleColumns.RATING));

    /** What the key has before the input's columns. */
    private static final Columns KEY_COLUMNS =
            Columns.of(text(SampleColumns.ITEM), text(SampleColumns.STRATUM), number(SampleColumns.WEIGHT));

    private static final int MOST_TEXTS = 1_000_000;
    private static final int MOST_RATERS = 1_000;
    private static final int MOST_BANDS = 1_000;

    private final int textColumn;
    private final int size;
    private final String stratumName;
    private final Strata strata;

    private ValidationSample(Context context) {
        Columns input = context.columns(TEXTS);
        textColumn = input.require(context.settings().require(TEXT_COLUMN), TEXT_COLUMN);
        if (input.get(textColumn).type() != ColumnType.TEXT) {
            throw new InputException(
                    "The column \"" + context.get(TEXT_COLUMN)
                            + "\" does not hold strings. Choose the column of the texts.",
                    TEXT_COLUMN);
        }
        size = Refusals.within(context.settings(), SIZE, 1, MOST_TEXTS);
        Refusals.within(context.settings(), RATERS, 1, MOST_RATERS);
        stratumName = context.get(context.get(STRATIFY) == Stratification.SCORE ? SCORE : CATEGORY);
        strata = switch (context.get(STRATIFY)) {
            case NONE -> new Categories(row -> "All rows", 1);
            case SCORE -> bands(context, input);
            case CATEGORY -> {
                int column = Labels.column(input, context.settings().require(CATEGORY), CATEGORY);
                yield new Categories(row -> Labels.read(row, column), size);
            }
        };
        context.plan(SHEETS, SHEET_COLUMNS);
        // Where a name clashes, the input's column is renamed, so that joins on Item hold.
        context.plan(KEY, Schema.of(KEY_COLUMNS).plus(Schema.copyOf(input.distinctFrom(KEY_COLUMNS))));
    }

    private Bands bands(Context context, Columns input) {
        int column = new Scores(input).require(context.settings().require(SCORE), List.of(), SCORE, context::warn);
        int bands = Refusals.within(context.settings(), BANDS, 1, Math.min(MOST_BANDS, size));
        Refusals.requireNumbers(input.get(column), "Choose a score, or stratify by category.", SCORE);
        return new Bands(column, bands);
    }

    /** Reads the table twice, and holds the drawn rows and the scores to stratify by. */
    @Override
    public void run(Context context) {
        List<Strata.Stratum> groups = count(context);
        long[] unseen = groups.stream().mapToLong(Strata.Stratum::size).toArray();
        int[] shares = shares(groups, unseen, context);
        int[] wanted = shares.clone();
        UniformRandomProvider random = new SplittableRandom(context.get(SEED))::nextLong;
        List<Sample.Item> drawn = new ArrayList<>();
        // Knuth's selection sampling: a row's chance is the rows still wanted over the rows still to come.
        context.table(TEXTS, 0.5).read(row -> {
            int stratum = hasText(row) ? strata.of(row) : -1;
            if (stratum >= 0 && random.nextLong(unseen[stratum]--) < wanted[stratum]) {
                wanted[stratum]--;
                Strata.Stratum group = groups.get(stratum);
                drawn.add(new Sample.Item(row, group.name(), (double) group.size() / shares[stratum]));
            }
        });
        ListSampler.shuffle(random, drawn);
        var sample = new Sample(drawn, textColumn);
        sample.writeKey(context.open(KEY));
        sample.writeSheets(context.open(SHEETS), context.get(RATERS), context.get(SHUFFLE), random.nextLong());
    }

    private boolean hasText(Row row) {
        return !row.trimmed(textColumn).isEmpty();
    }

    private List<Strata.Stratum> count(Context context) {
        Map<String, Long> missing = new TreeMap<>();
        context.table(TEXTS, 0.5).read(row -> {
            if (!hasText(row)) {
                missing.merge("no text", 1L, Long::sum);
            } else if (!strata.observe(row)) {
                missing.merge("no value in column \"" + stratumName + '"', 1L, Long::sum);
            }
        });
        missing.forEach((cause, rows) ->
                context.warn(Counted.of(rows, "row has ", "rows have ") + cause + ", and cannot be drawn."));
        return strata.finish();
    }

    private int[] shares(List<Strata.Stratum> groups, long[] sizes, Context context) {
        long rows = Arrays.stream(sizes).sum();
        if (rows < size) {
            context.warn("The sample has " + Counted.of(rows, "text") + " and not " + size
                    + ", since the table has no more to draw.");
        }
        int[] shares = context.get(ALLOCATION).share(sizes, (int) Math.min(rows, size));
        List<String> empty = IntStream.range(0, shares.length)
                .filter(stratum -> shares[stratum] == 0)
                .mapToObj(stratum -> groups.get(stratum).name())
                .toList();
        if (!empty.isEmpty()) {
            context.warn("These strata are too small for a share of the sample: " + Suggestion.list(empty)
                    + ". Draw more texts, or equally many from each stratum.");
        }
        return shares;
    }
}
