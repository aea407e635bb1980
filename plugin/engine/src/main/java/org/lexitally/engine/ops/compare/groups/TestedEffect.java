package org.lexitally.engine.ops.compare.groups;

import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.StudentT;

/** A value of d or r with its confidence limits and its two-sided t test. What cannot be known is NaN. */
record TestedEffect(double value, Interval limits, double t, double df, double p) {
    static final TestedEffect MISSING = untested(Double.NaN);

    static TestedEffect untested(double value) {
        return new TestedEffect(value, Interval.MISSING, Double.NaN, Double.NaN, Double.NaN);
    }

    static TestedEffect of(double value, Interval limits, double t, double df) {
        return new TestedEffect(value, limits, t, df, StudentT.twoSidedP(t, df));
    }

    /** Turns Fisher's z and its limits into r. */
    TestedEffect asCorrelation() {
        return new TestedEffect(Math.tanh(value), limits.asCorrelation(), t, df, p);
    }
}
