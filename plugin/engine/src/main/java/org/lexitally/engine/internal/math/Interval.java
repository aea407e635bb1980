package org.lexitally.engine.internal.math;

/** A confidence interval. A bound that cannot be computed is NaN. */
public record Interval(double lower, double upper) {
    public static final Interval MISSING = new Interval(Double.NaN, Double.NaN);
}
