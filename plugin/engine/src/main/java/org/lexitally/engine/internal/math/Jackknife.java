package org.lexitally.engine.internal.math;

import org.apache.commons.statistics.descriptive.DoubleStatistics;
import org.apache.commons.statistics.descriptive.Statistic;
import org.apache.commons.statistics.descriptive.StatisticsConfiguration;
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

    /** A remainder below this share of the whole sum of squares is rounding error. */
    private static final double ROUNDING = 1e-10;

    /** From the statistic on all targets, and without each of them. */
    public static Jackknife of(double estimate, double[] without) {
        int n = without.length;
        DoubleStatistics changes = DoubleStatistics.builder(Statistic.VARIANCE, Statistic.KURTOSIS)
                .setConfiguration(StatisticsConfiguration.withDefaults().withBiased(true))
                .build(without);
        double variance = changes.getAsDouble(Statistic.VARIANCE);
        if (n < 2 || !Double.isFinite(variance) || !Double.isFinite(estimate)) {
            return MISSING;
        }
        // The library gives the excess over 3, and NaN where the values do not vary.
        double kurtosis = changes.getAsDouble(Statistic.KURTOSIS) + 3;
        double df = kurtosis > 1 ? 2 * n / (kurtosis - 1) : n;
        return new Jackknife(estimate, Math.sqrt(variance * (n - 1)), (int) Math.min(n - 1, df));
    }

    /** A sum of squares without one target's part of it. */
    public static double remainder(double squares, double part) {
        return squares - part > ROUNDING * squares ? squares - part : 0;
    }

    /** Half the width of the confidence interval. */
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
