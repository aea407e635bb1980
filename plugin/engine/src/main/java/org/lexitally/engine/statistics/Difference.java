package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * One rater against the reference on one variable, on the targets that both have.
 *
 * @param value the rater's mean minus the reference's
 * @param error its standard error, which is missing where the differences do not vary
 * @param unit the SD that turns it into d
 * @param base the size of the reference's mean, which is missing where that is 0
 */
record Difference(
        int targets,
        double referenceMean,
        double mean,
        double value,
        double error,
        double unit,
        double base,
        double r,
        @Nullable String note) {

    static Difference of(String variable, List<RaterValues> pair, EffectSd sd, Confidence confidence, Caveats caveats) {
        List<RaterValues> complete = RaterValues.complete(pair);
        Moments reference = complete.get(0).moments();
        Moments rater = complete.get(1).moments();
        int n = reference.count();
        double[] from = complete.get(0).values();
        double[] to = complete.get(1).values();
        double[] differences = new double[n];
        double magnitude = 0;
        for (int target = 0; target < n; target++) {
            differences[target] = to[target] - from[target];
            magnitude = Math.max(magnitude, Math.max(Math.abs(to[target]), Math.abs(from[target])));
        }
        Moments gaps = Moments.of(differences);
        double squares = Moments.withoutRounding(gaps.squares(), n, magnitude);
        double error = n < 2 || squares == 0 ? Double.NaN : Math.sqrt(squares / (n - 1) / n);
        double size = Math.abs(reference.mean());
        double base = size > Icc.ROUNDING * magnitude ? size : Double.NaN;
        List<String> constant = RaterValues.constant(complete);
        double r = n >= Correlation.FEWEST_TARGETS && constant.isEmpty()
                ? Correlation.of(complete.get(0), complete.get(1), confidence).r()
                : Double.NaN;

        List<String> notes = new ArrayList<>();
        BiConsumer<Boolean, Caveat> check = (applies, caveat) -> {
            if (applies) {
                notes.add(caveats.note(variable, caveat, constant));
            }
        };
        check.accept(n < 2, Caveat.NO_PAIRS);
        check.accept(!constant.isEmpty(), Caveat.NO_SPREAD);
        check.accept(n >= 2 && squares == 0, Caveat.CONSTANT_DIFFERENCE);
        check.accept(n == 2, Caveat.TWO_PAIRS);
        check.accept(n > 0 && Double.isNaN(base), Caveat.ZERO_MEAN);
        List<String> absent = RaterValues.absent(pair);
        if (!absent.isEmpty()) {
            notes.add(Caveat.ABSENT_RATER.note(absent));
        }
        return new Difference(
                n,
                reference.mean(),
                rater.mean(),
                gaps.mean(),
                error,
                sd.of(reference.sd(), rater.sd()),
                base,
                r,
                notes.isEmpty() ? null : String.join(" ", notes));
    }

    boolean isTested() {
        return !Double.isNaN(error);
    }

    /** Half the width of the limits. */
    double margin(Confidence confidence) {
        return isTested() ? confidence.t(targets - 1) * error : Double.NaN;
    }

    /** A difference in units of d. */
    double standardized(double difference) {
        return unit > 0 ? difference / unit : Double.NaN;
    }

    double d() {
        return standardized(value);
    }

    double t() {
        return value / error;
    }

    double p() {
        return 2 * above(Math.abs(t()));
    }

    /** The larger p of the two one-sided tests that the difference lies beyond the bound, which is in units of d. */
    double equivalenceP(double bound) {
        return unit > 0 ? above((bound * unit - Math.abs(value)) / error) : Double.NaN;
    }

    private double above(double t) {
        return isTested() ? TDistribution.of(targets - 1).survivalProbability(t) : Double.NaN;
    }
}
