package org.lexitally.engine.internal.math;

/** A confidence interval. A limit that cannot be computed is NaN. */
public record Limits(double lower, double upper) {
    public static final Limits MISSING = new Limits(Double.NaN, Double.NaN);
}
