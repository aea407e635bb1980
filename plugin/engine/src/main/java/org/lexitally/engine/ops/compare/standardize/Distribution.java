package org.lexitally.engine.ops.compare.standardize;

import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.descriptive.Quantile;

/**
 * The 5th, 25th, 50th, 75th and 95th percentiles of one variable in one group, before and after standardizing. They are
 * those of R's {@code quantile}, and NaN where there are no values.
 */
record Distribution(List<Double> before, List<Double> after) {
    /** A larger group is sampled. */
    static final int MOST_ROWS = 2000;

    /** The samples stay in memory, so only about so many boxes are made. */
    private static final int MOST_BOXES = 6000;

    private static final int MOST_GROUPS = 500;

    static final int MOST_VARIABLES = 500;

    /** How many groups are sampled, with so many variables. */
    static int mostGroups(int variables) {
        return Math.min(MOST_GROUPS, MOST_BOXES / Math.min(variables, MOST_VARIABLES));
    }

    /** Standardizing keeps the order of values, so it can be applied to their percentiles. */
    static Distribution of(List<double[]> rows, int variable, Norm norm) {
        double[] values = rows.stream()
                .mapToDouble(row -> row[variable])
                .filter(value -> !Double.isNaN(value))
                .toArray();
        double[] percentiles = Quantile.withDefaults()
                .with(Quantile.EstimationMethod.HF7)
                .evaluate(values, 0.05, 0.25, 0.5, 0.75, 0.95);
        List<Double> before = DoubleStream.of(percentiles).boxed().toList();
        return new Distribution(before, before.stream().map(norm::apply).toList());
    }
}
