package org.lexitally.engine.ops.compare.agreement;

import java.util.stream.DoubleStream;

/** How much two ratings disagree, by their places in the order of ratings. It is 0 for the same rating. */
@FunctionalInterface
interface Distance {
    Distance NOMINAL = (a, b) -> a == b ? 0 : 1;
    Distance LINEAR = (a, b) -> Math.abs(a - b);
    Distance QUADRATIC = (a, b) -> (double) (a - b) * (a - b);

    double between(int a, int b);

    /** The squared difference of the ratings' positions. */
    static Distance squared(double[] positions) {
        return (a, b) -> (positions[a] - positions[b]) * (positions[a] - positions[b]);
    }

    /** Krippendorff's ordinal metric, which places each rating at the mean rank of those who gave it. */
    static Distance ordinal(double[] counts) {
        double[] ranks = new double[counts.length];
        double below = 0;
        for (int level = 0; level < counts.length; level++) {
            ranks[level] = below + counts[level] / 2;
            below += counts[level];
        }
        return squared(ranks);
    }

    /** For each rating, its mean distance from a rating that is drawn at random in proportion to these counts. */
    default double[] fromChance(double[] counts) {
        double total = DoubleStream.of(counts).sum();
        double[] means = new double[counts.length];
        for (int drawn = 0; drawn < counts.length; drawn++) {
            if (counts[drawn] > 0) {
                for (int level = 0; level < counts.length; level++) {
                    means[level] += counts[drawn] / total * between(level, drawn);
                }
            }
        }
        return means;
    }
}
