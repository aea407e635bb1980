package org.lexitally.engine.internal.math;

/** Arithmetic on arrays of one length. */
public final class DenseVectors {
    private DenseVectors() {}

    public static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }

    /** Java turns this loop into vector instructions only where both arrays are read from their start. */
    public static void addMultiple(double[] sum, double factor, double[] values) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * values[i];
        }
    }
}
