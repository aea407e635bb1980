package org.lexitally.engine.statistics;

import org.apache.commons.statistics.distribution.TDistribution;

/** Pearson's r with Fisher's limits and the two-sided t test, as R's {@code cor.test}. */
record Correlation(double r, double lower, double upper, double p) {
    static final Correlation MISSING = new Correlation(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    /** Two points always lie on a line. */
    static final int FEWEST_TARGETS = 3;

    /** For complete values that vary. The limits are tanh(atanh r ± z / √(n − 3)), so they need four targets. */
    static Correlation of(RaterValues first, RaterValues second, Confidence confidence) {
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
        double z = (Math.log1p(r) - Math.log1p(-r)) / 2;
        double margin = n > 3 ? confidence.z() / Math.sqrt(n - 3) : Double.NaN;
        return new Correlation(r, Math.tanh(z - margin), Math.tanh(z + margin), p);
    }
}
