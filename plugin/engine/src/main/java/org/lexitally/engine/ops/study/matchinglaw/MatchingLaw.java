package org.lexitally.engine.ops.study.matchinglaw;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.rng.UniformRandomProvider;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.ops.StatisticsSettings;

/**
 * Fits log2(B1 / B2) = sensitivity × log2(R1 / R2) + log2(bias) to each subject's blocks of rows. B1 and B2 count a
 * block's target and other rows, and R1 and R2 sum their reinforcers.
 */
public final class MatchingLaw implements Operation.Job {
    /** What says whose each row is. */
    public enum Subjects {
        COLUMN,
        ALL_ROWS
    }

    public static final Input ROWS = Input.of("rows", "Rows", "One row for each post or response.");

    public static final Setting<Subjects> SUBJECTS = Setting.supplied("one-subject", "Subjects from", Subjects.COLUMN);
    public static final Setting<String> SUBJECT = Setting.column(
                    "subject", "Subject column", "The column that names who behaves.")
            .guessedAmong((input, settings) ->
                    Guess.firstOf(input, "subject", "account", "screen_name").or(() -> Guess.speaker(input)).stream()
                            .filter(column -> settings.get(SUBJECTS) == Subjects.COLUMN)
                            .toList());

    /** The guess prefers times to ids, which need not rise. */
    public static final Setting<String> ORDER = Setting.column(
                    "order", "Order column", "The column of ids, numbers, or dates and times.")
            .guessedBy(input ->
                    Guess.firstOf(input, "order", "created_at", "timestamp", "datetime", "date", "tweet_id", "id"));

    public static final Setting<String> BEHAVIOR = Setting.column(
                    "behavior",
                    "Behavior column",
                    "The column that marks target behavior: true or false, 0 or 1, a count or a score.")
            .guessedBy(input -> Guess.firstOf(input, "behavior", "behaviour"));
    public static final Setting<Double> THRESHOLD =
            Setting.of("threshold", "Threshold", 0.0, "Target behavior is a value above this.");
    public static final Setting<String> REINFORCER = Setting.column(
                    "reinforcer", "Reinforcer column", "The column of what each row earned, such as likes.")
            .guessedBy(input -> Guess.firstOf(
                    input, "reinforcer", "reinforcers", "likes", "like_count", "favorites", "favorite_count"));
    public static final Setting<Integer> BLOCK_SIZE =
            Setting.of("block-size", "Block size", 50, "The rows in a block.");
    public static final Setting<Boolean> KEEP_LAST_BLOCK =
            Setting.supplied("last-block", "Keep the last, shorter block", true);
    public static final Setting<Integer> PERMUTATIONS =
            Setting.of("permutations", "Permutations", 999, "Of the baseline, or 0 for none.");
    public static final Setting<Long> SEED =
            Setting.of("seed", "Seed", 1L, "Of the permutations, and of the order of tied rows.");

    public static final Output FITS =
            Output.table("fits", "each subject's sensitivity and bias, with limits and tests.");
    public static final Output BLOCKS = Output.table("blocks", "each block's counts, sums and ratios.");
    public static final Output BASELINE = Output.table("baseline", "each fit beside those with shuffled reinforcers.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw the blocks and lines here, as PNG or SVG.");

    public static final Operation OPERATION = Operation.of(MatchingLaw::new)
            .reads(ROWS)
            .takes(SUBJECTS, SUBJECT, ORDER, BEHAVIOR, THRESHOLD, REINFORCER)
            .takes(BLOCK_SIZE, KEEP_LAST_BLOCK, PERMUTATIONS, SEED, StatisticsSettings.CONFIDENCE)
            .writes(FITS, BLOCKS, BASELINE, PLOT, Plot.PAGE);

    /** Up to this share, blocks that are left out and rows that are tied hardly move a fit, and get no warning. */
    static final double HARMLESS_SHARE = 0.1;

    private static final int MOST_PERMUTATIONS = 1_000_000;

    private final Events events;
    private final Confidence confidence;

    private MatchingLaw(Context context) {
        Columns input = context.columns(ROWS);
        events = new Events(input, context.settings());
        if (context.get(BLOCK_SIZE) < 2) {
            throw new InputException(
                    "The block size is " + context.get(BLOCK_SIZE)
                            + ". A block needs at least 2 rows to hold both behaviors, and " + BLOCK_SIZE.byDefault()
                            + " is usual.",
                    BLOCK_SIZE);
        }
        int permutations = context.get(PERMUTATIONS);
        if (permutations < 0 || permutations > MOST_PERMUTATIONS) {
            throw new InputException(
                    "The number of permutations is " + permutations + ". Give 0 for no baseline, or at most "
                            + Counted.of(MOST_PERMUTATIONS, "permutation") + ".",
                    PERMUTATIONS);
        }
        if (!Double.isFinite(context.get(THRESHOLD))) {
            throw new InputException(
                    "The threshold is " + context.get(THRESHOLD) + ". Give a number, such as 0.", THRESHOLD);
        }
        confidence = new Confidence(context.get(StatisticsSettings.CONFIDENCE));
        String subject = context.get(SUBJECTS) == Subjects.COLUMN ? context.get(SUBJECT) : "";
        context.plan(FITS, Schema.of(FitTables.FITS.columns()).labels(input, subject, "Subject"));
        context.plan(BLOCKS, Schema.of(FitTables.BLOCKS.columns()).labels(input, subject, "Subject"));
        context.plan(BASELINE, Schema.of(FitTables.BASELINES.columns()).labels(input, subject, "Subject"));
    }

    /** Reads the table twice where one of its columns is text, and holds three values of each row. */
    @Override
    public void run(Context context) {
        events.observe(context.table(ROWS, 0.2));
        Map<String, List<Event>> bySubject = events.read(context.table(ROWS, 0.3), context::warn);
        var sorter = new EventSorter(events.order, context.get(BLOCK_SIZE));
        var tables = new FitTables(context.settings(), confidence, events.order);
        bySubject.forEach((subject, rows) -> {
            // Each subject starts from the seed, so its results do not depend on who else is in the table.
            UniformRandomProvider random = new SplittableRandom(context.get(SEED))::nextLong;
            long tied = sorter.sort(rows, random);
            tables.add(subject, rows, tied, random);
            context.progress(0.5 / bySubject.size()).reached(1);
        });
        sorter.report(context::warn);
        tables.report(context::warn);
        tables.write(context);
    }
}
