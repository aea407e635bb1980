package org.lexitally.engine.statistics;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.statistics.distribution.FDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The critical values of two-sided limits at one confidence level, for one run. */
final class Confidence {
    private record Degrees(double numerator, double denominator) {}

    private final double tail;
    private final double z;

    /** Each quantile is a search for a root, and most variables have the same degrees of freedom. */
    private final Map<Degrees, Double> quantiles = new HashMap<>();

    Confidence(double level) {
        tail = (1 - level) / 2;
        z = NormalDistribution.of(0, 1).inverseSurvivalProbability(tail);
    }

    double z() {
        return z;
    }

    double f(double df1, double df2) {
        return quantiles.computeIfAbsent(
                new Degrees(df1, df2), key -> FDistribution.of(df1, df2).inverseSurvivalProbability(tail));
    }
}
