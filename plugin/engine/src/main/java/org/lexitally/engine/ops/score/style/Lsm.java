package org.lexitally.engine.ops.score.style;

/** The formula of language style matching, on two sides' percentages. NaN is a percentage that is not known. */
final class Lsm {
    /** The published formula adds this, so that two rates of 0 match fully. */
    private static final double GUARD = 0.0001;

    private Lsm() {}

    static double matching(double a, double b) {
        return 1 - Math.abs(a - b) / (a + b + GUARD);
    }

    /** The matching in each category. */
    static double[] matching(double[] a, double[] b) {
        double[] matching = new double[a.length];
        for (int i = 0; i < matching.length; i++) {
            matching[i] = matching(a[i], b[i]);
        }
        return matching;
    }

    /** The mean of the values that are known, or NaN where none is. */
    static double mean(double... values) {
        double sum = 0;
        int known = 0;
        for (double value : values) {
            if (!Double.isNaN(value)) {
                sum += value;
                known++;
            }
        }
        return sum / known;
    }
}
