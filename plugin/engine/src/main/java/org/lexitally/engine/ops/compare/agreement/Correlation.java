package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Jackknife;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.RaterValues;

/**
 * Pearson's r on the targets that two raters share, with Fisher's interval and the two-sided t test, as R's {@code
 * cor.test}. The interval is tanh(atanh r ± z / √(n − 3)), so it needs four targets.
 *
 * @param note why r is missing, where it is
 */
record Correlation(
        String variable,
        List<String> raters,
        double r,
        double lower,
        double upper,
        double p,
        int targets,
        @Nullable String note) {
    static Correlation of(String variable, List<RaterValues> pair, Confidence confidence, Caveats caveats) {
        List<RaterValues> complete = RaterValues.complete(pair);
        List<String> raters = RaterValues.names(pair);
        int n = complete.get(0).values().length;
        double r = complete.get(0).correlation(complete.get(1));
        if (Double.isNaN(r)) {
            String cause = n < RaterValues.FEWEST_FOR_CORRELATION
                    ? caveats.tooFew(variable, pair, Caveat.TOO_FEW_PAIRS)
                    : caveats.note(variable, Caveat.CONSTANT_RATER, RaterValues.constant(complete));
            return new Correlation(variable, raters, r, Double.NaN, Double.NaN, Double.NaN, n, cause);
        }
        caveats.result(r);
        double t = Math.abs(r) * Math.sqrt((n - 2) / ((1 - r) * (1 + r)));
        double p = 2 * TDistribution.of(n - 2).survivalProbability(t);
        double margin = n > 3 ? confidence.z() / Math.sqrt(n - 3) : Double.NaN;
        return new Correlation(
                variable, raters, r, Math.tanh(atanh(r) - margin), Math.tanh(atanh(r) + margin), p, n, null);
    }

    /**
     * An interval that also holds for skewed scores, on which Fisher's is far too narrow. It is from the jackknife of
     * atanh r, and never narrower than Fisher's. It is −1 to 1 where leaving out one target makes r perfect or undefined.
     *
     * @param complete the two raters' values that this correlation is of
     */
    Interval robust(List<RaterValues> complete, Confidence confidence) {
        if (Double.isNaN(lower) || 1 - Math.abs(r) < Moments.ROUNDING) {
            return new Interval(lower, upper);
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
                ? new Interval(-1, 1)
                : new Interval(
                        Math.min(lower, Math.tanh(atanh(r) - margin)), Math.max(upper, Math.tanh(atanh(r) + margin)));
    }

    /** Also says why the interval is missing, where r is not. */
    @Nullable
    String noteWithInterval() {
        return note == null && Double.isNaN(lower) ? Caveat.THREE_PAIRS.note() : note;
    }

    private static double atanh(double r) {
        return Math.log((1 + r) / (1 - r)) / 2;
    }
}
