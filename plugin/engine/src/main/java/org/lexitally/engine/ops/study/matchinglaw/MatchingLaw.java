package org.lexitally.engine.ops.study.matchinglaw;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Confidence;

/**
 * Fits log2(B1 / B2) = sensitivity × log2(R1 / R2) + log2(bias) to each subject's blocks of rows. B1 and B2 count a
 * block's target and other rows, and R1 and R2 sum their reinforcers.
 */
public final class MatchingLaw {
    public static final int BLOCK_SIZE = 50;
    public static final int PERMUTATIONS = 999;
    public static final int SEED = 1;
    private static final int MOST_PERMUTATIONS = 1_000_000;

    /** Up to this share, blocks that are left out and rows that are tied hardly move a fit, and get no warning. */
    static final double HARMLESS_SHARE = 0.1;

    /**
     * One row for each subject. {@code p} is against a sensitivity of 0, and the baselines are medians. The robust
     * limits allow for blocks that resemble their neighbors in time.
     */
    public static final Columns FIT_COLUMNS = Columns.of(
            text("Subject"),
            number("Sensitivity"),
            number("Sensitivity Lower"),
            number("Sensitivity Upper"),
            number("Log2 Bias"),
            number("Log2 Bias Lower"),
            number("Log2 Bias Upper"),
            number("Bias"),
            number("Bias Lower"),
            number("Bias Upper"),
            number("R2"),
            number("p"),
            number("p Sensitivity = 1"),
            number("p Bias = 1"),
            number("F Matching"),
            number("p Matching"),
            number("Baseline Sensitivity"),
            number("Baseline Log2 Bias"),
            number("Baseline R2"),
            number("Reinforcers per Target"),
            number("Reinforcers per Other"),
            number("Ratio per Row"),
            integer("Rows"),
            integer("Blocks"),
            integer("Dropped"),
            number("Sensitivity Robust Lower"),
            number("Sensitivity Robust Upper"),
            number("Bias Robust Lower"),
            number("Bias Robust Upper"),
            text("Note"));

    /** One row for each subject and block. {@code Left Out} says why, and is missing for a block in the fit. */
    public static final Columns BLOCK_COLUMNS = Columns.of(
            text("Subject"),
            integer("Block"),
            text("From"),
            text("To"),
            integer("Target Rows"),
            integer("Other Rows"),
            number("Target Reinforcers"),
            number("Other Reinforcers"),
            number("Log2 Behavior Ratio"),
            number("Log2 Reinforcer Ratio"),
            text("Left Out"));

    /** One row for each subject and statistic. The limits hold the middle share of the permutations. */
    public static final Columns BASELINE_COLUMNS = Columns.of(
            text("Subject"),
            text("Statistic"),
            number("Observed"),
            number("Baseline"),
            number("Lower"),
            number("Upper"),
            number("p"),
            integer("Permutations"));

    /**
     * What to fit.
     *
     * @param subject the column that names who behaves, or null where all rows are one subject's
     * @param order the column of ids, numbers, or dates and times
     * @param threshold a row is target behavior where its value in the behavior column is above this
     * @param keepsLastBlock whether a subject's last block is fitted although it is shorter
     * @param permutations of the baseline, or 0 for none
     */
    public record Options(
            @Nullable String subject,
            String order,
            String behavior,
            String reinforcer,
            double threshold,
            int blockSize,
            boolean keepsLastBlock,
            int permutations,
            long seed,
            double confidence) {}

    /** A subject's fit, for plotting. */
    public record Subject(String name, Fit fit, double baselineSensitivity) {}

    /** The tables, with the subjects in the order of their names. */
    public record Result(
            MemoryTable fits,
            MemoryTable blocks,
            MemoryTable baseline,
            List<Subject> subjects,
            Confidence confidence) {}

    private final Columns input;
    private final Options options;
    private final Confidence confidence;

    /** Checks the options against the columns, before any row is read. */
    public MatchingLaw(Columns input, Options options) {
        this.input = input;
        this.options = options;
        Events.check(input, options);
        if (options.blockSize() < 2) {
            throw new InputException(
                    "The block size is " + options.blockSize()
                            + ". A block needs at least 2 rows to hold both behaviors, and " + BLOCK_SIZE
                            + " is usual.",
                    Option.BLOCK_SIZE);
        }
        if (options.permutations() < 0 || options.permutations() > MOST_PERMUTATIONS) {
            throw new InputException(
                    "The number of permutations is " + options.permutations() + ". Give 0 for no baseline, or at most "
                            + Counted.of(MOST_PERMUTATIONS, "permutation") + ".",
                    Option.PERMUTATIONS);
        }
        if (!Double.isFinite(options.threshold())) {
            throw new InputException(
                    "The threshold is " + options.threshold() + ". Give a number, such as 0.", Option.THRESHOLD);
        }
        confidence = new Confidence(options.confidence());
    }

    public static Optional<String> guessSubject(Columns input) {
        return named(input, "subject", "account", "screen_name").or(() -> Guess.speaker(input));
    }

    /** Times come before ids, which need not rise. */
    public static Optional<String> guessOrder(Columns input) {
        return named(input, "order", "created_at", "timestamp", "datetime", "date", "tweet_id", "id");
    }

    public static Optional<String> guessReinforcer(Columns input) {
        return named(input, "reinforcer", "reinforcers", "likes", "like_count", "favorites", "favorite_count");
    }

    private static Optional<String> named(Columns input, String... names) {
        return Stream.of(names)
                .flatMap(name -> input.find(name).stream()
                        .mapToObj(column -> input.get(column).name()))
                .findFirst();
    }

    /** Reads the table twice where one of its columns is text, and holds three values of each row. */
    public Result run(Table table, Consumer<String> warnings) {
        var events = new Events(input, options);
        var sequence = new Sequence(events.order(), options.blockSize());
        var tables = new FitTables(options, confidence, events.order());
        events.read(table, warnings).forEach((subject, rows) -> {
            // Each subject starts from the seed, so its results do not depend on who else is in the table.
            UniformRandomProvider random = new SplittableRandom(options.seed())::nextLong;
            long tied = sequence.arrange(rows, random);
            tables.add(subject, rows, tied, random);
        });
        sequence.report(warnings);
        return tables.result(warnings);
    }
}
