package org.lexitally.engine.statistics;

/** A confidence interval. A limit that cannot be computed is NaN. */
record Limits(double lower, double upper) {
    static final Limits MISSING = new Limits(Double.NaN, Double.NaN);
}
