package org.lexitally.engine.internal.math;

import org.apache.commons.statistics.distribution.TDistribution;

/** What the t tests of several operations share. */
public final class StudentT {
    private StudentT() {}

    /** It is missing where t is. */
    public static double twoSidedP(double t, double df) {
        return Double.isNaN(t) ? Double.NaN : 2 * TDistribution.of(df).survivalProbability(Math.abs(t));
    }

    /** Welch's degrees of freedom for the sum of two variances, of which the first is this share. */
    public static double welchDf(double share, double firstDf, double secondDf) {
        return 1 / (share * share / firstDf + (1 - share) * (1 - share) / secondDf);
    }
}
