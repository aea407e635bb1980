package org.lexitally.engine.ops.study.matchinglaw;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.descriptive.Quantile;
import org.lexitally.engine.api.Cancel;

/**
 * A statistic's values when reinforcers ignore the behavior. Shuffling within blocks keeps each block's behavior ratio
 * and its total of reinforcers, so the baseline includes trends, such as an account that gains followers.
 */
final class Baseline {
    /** Without the permutations in which the statistic is missing. */
    private final double[] values;

    private Baseline(double[] values) {
        this.values = Arrays.stream(values).filter(Double::isFinite).toArray();
    }

    /** One for each of {@link Fit#STATISTICS}. The blocks are left shuffled. */
    static List<Baseline> of(List<Block> blocks, int permutations, UniformRandomProvider random) {
        double[][] values = new double[Fit.STATISTICS.size()][permutations];
        for (int permutation = 0; permutation < permutations; permutation++) {
            Cancel.check();
            for (Block block : blocks) {
                block.shuffle(random);
            }
            double[] statistics = new Fit(blocks).statistics();
            for (int i = 0; i < statistics.length; i++) {
                values[i][permutation] = statistics[i];
            }
        }
        return Stream.of(values).map(Baseline::new).toList();
    }

    int count() {
        return values.length;
    }

    /** As R's {@code quantile} has it. NaN where there are no values. */
    double quantile(double share) {
        return Quantile.withDefaults().with(Quantile.EstimationMethod.HF7).evaluate(values, share);
    }

    /** Twice the smaller tail, where a tail is (1 + the values at least as far out) / (1 + all values). */
    double p(double observed) {
        if (values.length == 0 || Double.isNaN(observed)) {
            return Double.NaN;
        }
        double slack = Regression.ROUNDING * Math.max(1, Math.abs(observed));
        long below =
                Arrays.stream(values).filter(value -> value <= observed + slack).count();
        long above =
                Arrays.stream(values).filter(value -> value >= observed - slack).count();
        return Math.min(1, 2.0 * (1 + Math.min(below, above)) / (1 + values.length));
    }
}
