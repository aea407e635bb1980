package org.lexitally.engine.ops.compare.groups;

import org.apache.commons.statistics.distribution.TDistribution;
import org.lexitally.engine.internal.math.Interval;

/** A value of d or r with its confidence limits and its two-sided t test. What cannot be known is NaN. */
record TestedEffect(double value, Interval limits, double t, double df, double p) {
    static final TestedEffect MISSING = untested(Double.NaN);

    static TestedEffect untested(double value) {
        return new TestedEffect(value, Interval.MISSING, Double.NaN, Double.NaN, Double.NaN);
    }

    static TestedEffect of(double value, Interval limits, double t, double df) {
        return new TestedEffect(value, limits, t, df, 2 * TDistribution.of(df).survivalProbability(Math.abs(t)));
    }

    static Interval around(double value, double margin) {
        return new Interval(value - margin, value + margin);
    }

    /** Turns Fisher's z and its limits into r. */
    TestedEffect asCorrelation() {
        return new TestedEffect(
                Math.tanh(value), new Interval(Math.tanh(limits.lower()), Math.tanh(limits.upper())), t, df, p);
    }
}
