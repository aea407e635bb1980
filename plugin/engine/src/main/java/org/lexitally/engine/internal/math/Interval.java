package org.lexitally.engine.internal.math;

/** A confidence interval. A bound that cannot be computed is NaN. */
public record Interval(double lower, double upper) {
    public static final Interval MISSING = new Interval(Double.NaN, Double.NaN);

    public static Interval around(double value, double margin) {
        return new Interval(value - margin, value + margin);
    }

    /** Turns limits of Fisher's z into those of r. */
    public Interval asCorrelation() {
        return new Interval(Math.tanh(lower), Math.tanh(upper));
    }
}
