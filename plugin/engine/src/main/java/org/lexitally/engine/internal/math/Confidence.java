package org.lexitally.engine.internal.math;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.statistics.distribution.FDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.ops.StatisticsSettings;

/** The critical values of two-sided confidence intervals at one level. It caches them, so it serves one thread. */
public final class Confidence {
    private record Degrees(double numerator, double denominator) {}

    private final double level;
    private final double tail;
    private final double z;

    /** Each quantile is a search for a root, and most variables have the same degrees of freedom. */
    private final Map<Degrees, Double> quantiles = new HashMap<>();

    private final Map<Double, Double> tQuantiles = new HashMap<>();

    public Confidence(double level) {
        check(level);
        this.level = level;
        tail = (1 - level) / 2;
        z = NormalDistribution.of(0, 1).inverseSurvivalProbability(tail);
    }

    /** Refuses what is no confidence level. */
    public static void check(double level) {
        // A level below one half is a significance level given by mistake.
        if (Double.isNaN(level) || level < 0.5 || level >= 1) {
            throw new InputException(
                    "The confidence level is " + level + ". Give a share of at least 0.5 and below 1, such as"
                            + " 0.95 for 95% limits.",
                    StatisticsSettings.CONFIDENCE);
        }
    }

    public double level() {
        return level;
    }

    public double z() {
        return z;
    }

    public double t(double df) {
        return tQuantiles.computeIfAbsent(df, key -> TDistribution.of(df).inverseSurvivalProbability(tail));
    }

    public double f(double df1, double df2) {
        return quantiles.computeIfAbsent(
                new Degrees(df1, df2), key -> FDistribution.of(df1, df2).inverseSurvivalProbability(tail));
    }
}
