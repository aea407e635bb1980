package org.lexitally.engine.ops.compare.agreement;

import java.util.Optional;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveat;

/** A measure of agreement, its confidence interval and its number of targets. What cannot be computed is NaN. */
record Coefficient(double value, double lower, double upper, int targets) {
    static final int FEWEST_TARGETS = 2;

    static Coefficient missing(int targets) {
        return new Coefficient(Double.NaN, Double.NaN, Double.NaN, targets);
    }

    /** The percentage of the targets that agree, with Wilson's interval, as R's {@code prop.test(correct = FALSE)}. */
    static Coefficient percentage(int agreeing, int targets, Confidence confidence) {
        if (targets == 0) {
            return missing(targets);
        }
        var wilson = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(targets, agreeing, 1 - confidence.level());
        // The library's bounds can miss 0 and 1 by rounding error.
        return new Coefficient(
                100.0 * agreeing / targets,
                agreeing == 0 ? 0 : 100 * wilson.getLowerBound(),
                agreeing == targets ? 100 : 100 * wilson.getUpperBound(),
                targets);
    }

    /** Why the interval is missing, where it is. */
    Optional<Caveat> caveat() {
        return Double.isNaN(lower)
                ? Optional.of(targets < FEWEST_TARGETS ? Caveat.TOO_FEW_RATED : Caveat.ONE_RATING)
                : Optional.empty();
    }
}
