package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Moments;

/** The measures of agreement on nominal and ordinal ratings. */
public enum KappaStatistic {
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

    /** A word for the values from the band before up to {@code top}. */
    public record Band(String word, double top) {}

    /** Krippendorff's, where each top belongs to the next band. */
    public static final List<Band> ALPHA_BANDS =
            List.of(new Band("unreliable", 0.667), new Band("tentative", 0.8), new Band("reliable", 1));

    /** Landis and Koch's, for a kappa that is not negative. Each top belongs to its own band. */
    private static final List<Band> KAPPA_BANDS = List.of(
            new Band("slight", 0.2),
            new Band("fair", 0.4),
            new Band("moderate", 0.6),
            new Band("substantial", 0.8),
            new Band("almost perfect", 1));

    private final String label;

    KappaStatistic(String label) {
        this.label = label;
    }

    /** The name in tables. */
    public String label() {
        return label;
    }

    /** The customary word for this value, or null for a percentage and where the value is missing. */
    @Nullable
    String strength(double value) {
        return switch (this) {
            case PERCENTAGE, PAIRWISE -> null;
            case ALPHA_NOMINAL, ALPHA_ORDINAL, ALPHA_INTERVAL -> word(ALPHA_BANDS, value + Moments.ROUNDING);
            default -> value < -Moments.ROUNDING ? "poor" : word(KAPPA_BANDS, value - Moments.ROUNDING);
        };
    }

    private static @Nullable String word(List<Band> bands, double value) {
        return bands.stream()
                .filter(band -> Math.min(value, 1) <= band.top())
                .map(Band::word)
                .findFirst()
                .orElse(null);
    }
}
