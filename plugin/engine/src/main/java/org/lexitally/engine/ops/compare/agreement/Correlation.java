package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.FisherZ;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.math.StudentT;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.RaterValues;

/**
 * Pearson's r on the targets that two raters share, with Fisher's interval and the two-sided t test, as R's {@code
 * cor.test}.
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
        double p = StudentT.twoSidedP(t, n - 2);
        Interval limits = FisherZ.interval(r, n, confidence);
        return new Correlation(variable, raters, r, limits.lower(), limits.upper(), p, n, null);
    }

    /**
     * The interval that {@linkplain FisherZ#robust also holds} for skewed scores.
     *
     * @param complete the two raters' values that this correlation is of
     */
    Interval robust(List<RaterValues> complete, Confidence confidence) {
        if (Double.isNaN(lower) || FisherZ.isPerfect(r)) {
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
            without[target] = (products - own)
                    / (Math.sqrt(ofA.squaresWithout(a[target])) * Math.sqrt(ofB.squaresWithout(b[target])));
        }
        return FisherZ.robust(r, without, confidence);
    }

    /** Also says why the interval is missing, where r is not. */
    @Nullable
    String noteWithInterval() {
        return note == null && Double.isNaN(lower) ? Caveat.THREE_PAIRS.note() : note;
    }
}
