package org.lexitally.engine.internal.math;

import java.util.stream.DoubleStream;

/** Confidence intervals of Pearson's r, which are symmetric around z = atanh r. */
public final class FisherZ {
    private FisherZ() {}

    /** The customary interval, z ± the critical value / √(n − 3). It needs four pairs. */
    public static Interval interval(double r, int pairs, Confidence confidence) {
        return Interval.around(of(r), margin(pairs, confidence)).asCorrelation();
    }

    /**
     * An interval that also holds for skewed scores, on which the customary one is far too narrow. It is from the
     * jackknife of z, and never the narrower of the two. It is −1 to 1 where leaving out one pair makes r perfect or
     * undefined.
     *
     * @param without r without each pair in turn
     */
    public static Interval robust(double r, double[] without, Confidence confidence) {
        double[] z = DoubleStream.of(without)
                .map(rest -> isPerfect(rest) ? Double.NaN : of(rest))
                .toArray();
        double margin = Math.max(Jackknife.of(of(r), z).margin(confidence), margin(without.length, confidence));
        return Double.isNaN(margin)
                ? new Interval(-1, 1)
                : Interval.around(of(r), margin).asCorrelation();
    }

    /** Whether r is 1 or −1 but for rounding, so that z is infinite. */
    public static boolean isPerfect(double r) {
        return 1 - Math.abs(r) < Moments.ROUNDING;
    }

    private static double of(double r) {
        return Math.log((1 + r) / (1 - r)) / 2;
    }

    private static double margin(int pairs, Confidence confidence) {
        return pairs > 3 ? confidence.z() / Math.sqrt(pairs - 3) : Double.NaN;
    }
}
