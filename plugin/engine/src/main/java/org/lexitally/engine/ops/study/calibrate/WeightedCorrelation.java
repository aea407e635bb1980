package org.lexitally.engine.ops.study.calibrate;

import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Jackknife;
import org.lexitally.engine.internal.math.Moments;

/**
 * Pearson's r of the score with the rating, with each rated text weighted by the texts that it stands for. The interval
 * is from the jackknife of atanh r, which holds for skewed scores too, and is never narrower than Fisher's. It is −1 to
 * 1 where leaving out one text makes r perfect or undefined.
 */
record WeightedCorrelation(double r, Interval interval) {
    static final WeightedCorrelation MISSING = new WeightedCorrelation(Double.NaN, Interval.MISSING);

    /** Fisher's interval needs four pairs. */
    static final int FEWEST = 4;

    static WeightedCorrelation of(RatedGroup group, Confidence confidence) {
        int n = group.rated.size();
        double[] shares = group.shares();
        WeightedValues x = WeightedValues.of(group.each(RatedText::score), shares);
        WeightedValues y = WeightedValues.of(group.each(RatedText::rating), shares);
        if (n < FEWEST || !x.varies() || !y.varies() || !group.unratedStrata.isEmpty()) {
            return MISSING;
        }
        double xx = x.variance();
        double yy = y.variance();
        double xy = x.covariance(y);
        double r = Math.max(-1, Math.min(1, xy / Math.sqrt(xx) / Math.sqrt(yy)));
        if (Double.isNaN(atanh(r))) {
            return new WeightedCorrelation(r, Interval.MISSING);
        }
        double[] without = new double[n];
        for (int i = 0; i < n; i++) {
            double part = shares[i] / (1 - shares[i]);
            double dx = x.deviation(i);
            double dy = y.deviation(i);
            without[i] = atanh((xy - part * dx * dy)
                    / Math.sqrt(Jackknife.remainder(xx, part * dx * dx))
                    / Math.sqrt(Jackknife.remainder(yy, part * dy * dy)));
        }
        double margin = Math.max(Jackknife.of(atanh(r), without).margin(confidence), confidence.z() / Math.sqrt(n - 3));
        return new WeightedCorrelation(
                r,
                Double.isNaN(margin)
                        ? new Interval(-1, 1)
                        : new Interval(Math.tanh(atanh(r) - margin), Math.tanh(atanh(r) + margin)));
    }

    /** NaN for a perfect correlation. */
    private static double atanh(double r) {
        return 1 - Math.abs(r) < Moments.ROUNDING ? Double.NaN : Math.log((1 + r) / (1 - r)) / 2;
    }
}
