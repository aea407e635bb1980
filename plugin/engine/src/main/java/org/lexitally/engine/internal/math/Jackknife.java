package org.lexitally.engine.internal.math;

import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The uncertainty of a statistic, from how it changes when each target is left out in turn. It assumes no normal
 * distribution, which dictionary scores seldom have. All is NaN where the statistic does not exist without some target.
 *
 * @param error the standard error of the estimate
 * @param df the degrees of freedom of that error. They are n − 1 for normal changes, and fewer where a few targets
 *     cause most of the error: 2 n / (kurtosis − 1), by Satterthwaite's rule.
 */
public record Jackknife(double estimate, double error, int df) {
    public static final Jackknife MISSING = new Jackknife(Double.NaN, Double.NaN, 1);

    /** What is left of a sum of squares is rounding, where it is below this share of the whole. */
    private static final double ROUNDING = 1e-10;

    /** From the statistic on all targets, and without each of them. */
    public static Jackknife of(double estimate, double[] without) {
        int n = without.length;
        double shift = 0;
        for (double value : without) {
            shift += value - estimate;
        }
        shift /= n;
        double squares = 0;
        for (double value : without) {
            squares += (value - estimate - shift) * (value - estimate - shift);
        }
        if (n < 2 || !Double.isFinite(squares)) {
            return MISSING;
        }
        double concentration = 0;
        for (double value : without) {
            double share = (value - estimate - shift) * (value - estimate - shift) / squares;
            concentration += share * share;
        }
        double df = n * concentration > 1 ? 2 * n / (n * concentration - 1) : n;
        return new Jackknife(estimate, Math.sqrt(squares * (n - 1) / n), (int) Math.min(n - 1, df));
    }

    /** A sum of squares without one target's part of it. */
    public static double remainder(double squares, double part) {
        return squares - part > ROUNDING * squares ? squares - part : 0;
    }

    /** Half the width of the limits. */
    public double margin(Confidence confidence) {
        return confidence.t(df) * error;
    }

    public double lower(Confidence confidence) {
        return estimate - margin(confidence);
    }

    public double upper(Confidence confidence) {
        return estimate + margin(confidence);
    }

    /** The larger p of the two one-sided tests that the statistic lies beyond ± the bound. */
    public double equivalenceP(double bound) {
        double t = (bound - Math.abs(estimate)) / error;
        return Double.isNaN(t) ? Double.NaN : TDistribution.of(df).survivalProbability(t);
    }
}
