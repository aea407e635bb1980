package org.lexitally.engine.ops.compare.agreement;

import org.lexitally.engine.internal.math.Confidence;

/** A measure of agreement with its limits, on so many targets. What cannot be computed is NaN. */
record Coefficient(double value, double lower, double upper, int targets) {
    static final int FEWEST_TARGETS = 2;

    static Coefficient missing(int targets) {
        return new Coefficient(Double.NaN, Double.NaN, Double.NaN, targets);
    }

    /** The percentage of the targets that agree, with Wilson's limits, as R's {@code prop.test(correct = FALSE)}. */
    static Coefficient percentage(int agreeing, int targets, Confidence confidence) {
        if (targets == 0) {
            return missing(targets);
        }
        double z = confidence.z();
        double middle = agreeing + z * z / 2;
        double margin = z * Math.sqrt((double) agreeing * (targets - agreeing) / targets + z * z / 4);
        double scale = 100 / (targets + z * z);
        return new Coefficient(
                100.0 * agreeing / targets,
                agreeing == 0 ? 0 : scale * (middle - margin),
                agreeing == targets ? 100 : scale * (middle + margin),
                targets);
    }
}
