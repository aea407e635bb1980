package org.lexitally.engine.ops.study.calibrate;

import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.FisherZ;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Jackknife;

/**
 * Pearson's r of the score with the rating, with each rated text weighted by the texts that it stands for. The interval
 * is the {@linkplain FisherZ#robust robust} one.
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
        if (FisherZ.isPerfect(r)) {
            return new WeightedCorrelation(r, Interval.MISSING);
        }
        double[] without = new double[n];
        for (int i = 0; i < n; i++) {
            double part = shares[i] / (1 - shares[i]);
            double dx = x.deviation(i);
            double dy = y.deviation(i);
            without[i] = (xy - part * dx * dy)
                    / Math.sqrt(Jackknife.remainder(xx, part * dx * dx))
                    / Math.sqrt(Jackknife.remainder(yy, part * dy * dy));
        }
        return new WeightedCorrelation(r, FisherZ.robust(r, without, confidence));
    }
}
