package org.lexitally.engine.ops.study.matchinglaw;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Jackknife;

/** The matching law on one subject's blocks, which may be shuffled afterwards without changing it. */
final class Fit {
    /** The names of the {@link #statistics}. */
    static final List<String> STATISTICS = List.of("Sensitivity", "Log2 Bias", "R2", "Ratio per Row");

    /** The jackknife cuts the blocks into this many stretches: few, so that each outlasts their autocorrelation. */
    private static final int STRETCHES = 5;

    private final double[] x;
    private final double[] y;
    final Regression line;
    final double perTarget;
    final double perOther;

    Fit(List<Block> blocks) {
        x = new double[blocks.size()];
        y = new double[blocks.size()];
        int count = 0;
        double targets = 0;
        double others = 0;
        double targetSum = 0;
        double otherSum = 0;
        for (Block block : blocks) {
            double target = block.targetReinforcers();
            double other = block.otherReinforcers();
            x[count] = Block.log2Ratio(target, other);
            y[count] = block.behaviorRatio;
            // A side with no rows has no reinforcers, so this also leaves out the blocks with no behavior ratio.
            count += Double.isNaN(x[count]) ? 0 : 1;
            targets += block.targets;
            others += block.others();
            targetSum += target;
            otherSum += other;
        }
        line = new Regression(x, y, count);
        perTarget = targetSum / targets;
        perOther = otherSum / others;
    }

    /** The log2 reinforcer ratios of the blocks that the line is fitted to. */
    double[] x() {
        return Arrays.copyOf(x, line.count());
    }

    /** Their log2 behavior ratios. */
    double[] y() {
        return Arrays.copyOf(y, line.count());
    }

    /**
     * Half the width of limits that allow for blocks that resemble their neighbors. It is from a jackknife that leaves
     * out one stretch of consecutive blocks at a time, and NaN where the others have no line.
     */
    double robustMargin(ToDoubleFunction<Regression> statistic, Confidence confidence) {
        int count = line.count();
        int stretches = Math.min(STRETCHES, count);
        if (stretches < 3) {
            return Double.NaN;
        }
        double[] without = new double[stretches];
        Arrays.setAll(without, stretch -> {
            int[] rest = IntStream.range(0, count)
                    .filter(block -> (long) block * stretches / count != stretch)
                    .toArray();
            return statistic.applyAsDouble(new Regression(
                    IntStream.of(rest).mapToDouble(block -> x[block]).toArray(),
                    IntStream.of(rest).mapToDouble(block -> y[block]).toArray(),
                    rest.length));
        });
        return confidence.t(stretches - 1)
                * Jackknife.of(statistic.applyAsDouble(line), without).error();
    }

    double ratioPerRow() {
        return perOther == 0 ? Double.NaN : perTarget / perOther;
    }

    /** What is compared with the baseline. */
    double[] statistics() {
        return new double[] {line.slope(), line.at(0), line.r2(), ratioPerRow()};
    }

    /** Why some of the results are missing, or null where none is. */
    @Nullable
    String note() {
        if (line.count() < 2) {
            return "Fewer than two blocks have finite ratios.";
        }
        if (Double.isNaN(line.slope())) {
            return "The reinforcer ratio is the same in all blocks.";
        }
        if (Double.isNaN(line.r2())) {
            return "The behavior ratio is the same in all blocks.";
        }
        if (line.count() == 2) {
            return "Two blocks always lie on a line, so there are no limits or tests.";
        }
        return line.isExact() ? "The blocks lie exactly on the line, so the limits have no width." : null;
    }
}
