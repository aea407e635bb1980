package org.lexitally.engine.internal.ratings;

import java.util.List;
import org.apache.commons.statistics.distribution.TDistribution;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Jackknife;
import org.lexitally.engine.internal.math.Limits;
import org.lexitally.engine.internal.math.Moments;

/** Pearson's r with Fisher's limits and the two-sided t test, as R's {@code cor.test}. */
public record Correlation(double r, double lower, double upper, double p) {
    public static final Correlation MISSING = new Correlation(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    /** Two points always lie on a line. */
    public static final int FEWEST_TARGETS = 3;

    /** For complete values that vary. The limits are tanh(atanh r ± z / √(n − 3)), so they need four targets. */
    public static Correlation of(RaterValues first, RaterValues second, Confidence confidence) {
        double[] a = first.values();
        double[] b = second.values();
        Moments ofA = first.moments();
        Moments ofB = second.moments();
        int n = a.length;
        double products = 0;
        for (int target = 0; target < n; target++) {
            products += ofA.deviation(a[target]) * ofB.deviation(b[target]);
        }
        double slope = products / ofA.squares();
        double r = Math.max(-1, Math.min(1, slope * Math.sqrt(ofA.squares() / ofB.squares())));
        double t = Math.abs(r) * Math.sqrt((n - 2) / ((1 - r) * (1 + r)));
        double p = 2 * TDistribution.of(n - 2).survivalProbability(t);
        double z = atanh(r);
        double margin = n > 3 ? confidence.z() / Math.sqrt(n - 3) : Double.NaN;
        return new Correlation(r, Math.tanh(z - margin), Math.tanh(z + margin), p);
    }

    /**
     * Limits that also hold for skewed scores, on which Fisher's are far too narrow. They are from the jackknife of
     * atanh r, and never narrower than Fisher's. Where r hangs on a single target, it could be anything.
     *
     * @param complete the two raters' values that this correlation is of
     */
    public Limits robust(List<RaterValues> complete, Confidence confidence) {
        if (Double.isNaN(lower) || 1 - Math.abs(r) < Moments.ROUNDING) {
            return new Limits(lower, upper);
        }
        double[] a = complete.get(0).values();
        double[] b = complete.get(1).values();
        Moments ofA = complete.get(0).moments();
        Moments ofB = complete.get(1).moments();
        int n = a.length;
        double products = r * Math.sqrt(ofA.squares()) * Math.sqrt(ofB.squares());
        double[] without = new double[n];
        for (int target = 0; target < n; target++) {
            double own = ofA.deviation(a[target]) * ofB.deviation(b[target]) * n / (n - 1);
            double rest = (products - own)
                    / (Math.sqrt(ofA.squaresWithout(a[target])) * Math.sqrt(ofB.squaresWithout(b[target])));
            without[target] = 1 - Math.abs(rest) < Moments.ROUNDING ? Double.NaN : atanh(rest);
        }
        double margin = Jackknife.of(atanh(r), without).margin(confidence);
        return Double.isNaN(margin)
                ? new Limits(-1, 1)
                : new Limits(
                        Math.min(lower, Math.tanh(atanh(r) - margin)), Math.max(upper, Math.tanh(atanh(r) + margin)));
    }

    private static double atanh(double r) {
        return Math.log((1 + r) / (1 - r)) / 2;
    }
}
