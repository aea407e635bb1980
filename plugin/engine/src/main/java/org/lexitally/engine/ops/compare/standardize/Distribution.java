package org.lexitally.engine.ops.compare.standardize;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * The 5th, 25th, 50th, 75th and 95th percentiles of one variable in one group, before and after standardizing. They are
 * NaN where there are no values.
 */
public record Distribution(List<Double> before, List<Double> after) {
    /** A larger group is sampled. */
    public static final int MOST_ROWS = 2000;

    /** A plot has room for no more groups and variables than these. */
    static final int MOST_GROUPS = 12;

    static final int MOST_VARIABLES = 150;

    /** Standardizing keeps the order of values, so it can be applied to their percentiles. */
    static Distribution of(List<double[]> rows, int variable, DoubleUnaryOperator scale) {
        double[] values = new double[rows.size()];
        int count = 0;
        for (double[] row : rows) {
            if (!Double.isNaN(row[variable])) {
                values[count++] = row[variable];
            }
        }
        double[] sorted = Arrays.copyOf(values, count);
        Arrays.sort(sorted);
        List<Double> before = DoubleStream.of(0.05, 0.25, 0.5, 0.75, 0.95)
                .mapToObj(share -> quantile(sorted, share))
                .toList();
        return new Distribution(
                before, before.stream().map(scale::applyAsDouble).toList());
    }

    /** R's default, type 7. */
    private static double quantile(double[] sorted, double share) {
        if (sorted.length == 0) {
            return Double.NaN;
        }
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
    }
}
