package org.lexitally.engine.ops.compare.differences;

/** The SD that turns a difference into Cohen's d. */
public enum EffectSd {
    /** The reference's, which keeps one unit for all raters. */
    REFERENCE,
    /** That of the rater who is compared with the reference. */
    RATER,
    /** The root of the mean of both variances. */
    BOTH;

    double of(double referenceSd, double raterSd) {
        return switch (this) {
            case REFERENCE -> referenceSd;
            case RATER -> raterSd;
            case BOTH -> Math.sqrt((referenceSd * referenceSd + raterSd * raterSd) / 2);
        };
    }
}
