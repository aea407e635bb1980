package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Grade;

/** The measures of agreement on nominal and ordinal ratings. */
enum KappaStatistic {
    PERCENTAGE("Percentage agreement"),
    PAIRWISE("Mean pairwise agreement"),
    FLEISS("Fleiss' kappa"),
    FLEISS_ALL("Fleiss' kappa (all ratings)"),
    ALPHA_NOMINAL("Krippendorff's alpha (nominal)"),
    ALPHA_ORDINAL("Krippendorff's alpha (ordinal)"),
    ALPHA_INTERVAL("Krippendorff's alpha (interval)"),
    COHEN("Cohen's kappa"),
    COHEN_LINEAR("Cohen's kappa (linear weights)"),
    COHEN_QUADRATIC("Cohen's kappa (quadratic weights)");

    /** Krippendorff's. */
    static final List<Grade> ALPHA_GRADES =
            List.of(Grade.below(0.667, "unreliable"), Grade.below(0.8, "tentative"), Grade.above("reliable"));

    /** Landis and Koch's. */
    private static final List<Grade> KAPPA_GRADES = List.of(
            Grade.below(0, "poor"),
            Grade.upTo(0.2, "slight"),
            Grade.upTo(0.4, "fair"),
            Grade.upTo(0.6, "moderate"),
            Grade.upTo(0.8, "substantial"),
            Grade.above("almost perfect"));

    /** The name in tables. */
    final String label;

    KappaStatistic(String label) {
        this.label = label;
    }

    /** The alpha that fits the scale. */
    static KappaStatistic alpha(boolean ordinal) {
        return ordinal ? ALPHA_ORDINAL : ALPHA_NOMINAL;
    }

    /** The kappa of two raters that fits the scale. */
    static KappaStatistic cohen(boolean ordinal) {
        return ordinal ? COHEN_QUADRATIC : COHEN;
    }

    /** The customary word for this value, or null for a percentage and where the value is missing. */
    @Nullable
    String strength(double value) {
        return switch (this) {
            case PERCENTAGE, PAIRWISE -> null;
            case ALPHA_NOMINAL, ALPHA_ORDINAL, ALPHA_INTERVAL -> Grade.word(ALPHA_GRADES, value);
            default -> Grade.word(KAPPA_GRADES, value);
        };
    }
}
