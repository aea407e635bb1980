package org.lexitally.engine.ops.compare.differences;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Moments;

/** Words for the size of Cohen's d, whatever its sign. */
public enum EffectLabels {
    /** Cohen's thresholds, each the start of its band. */
    COHEN,
    /** The same thresholds as the ends of their bands, for a treatment that should change nothing. */
    STRICT;

    /** The sizes from one threshold up to the next, which belongs to the next band. */
    public record Band(String word, double from, double to) {}

    public List<Band> bands() {
        return this == COHEN
                ? List.of(
                        new Band("negligible", 0, 0.2),
                        new Band("small", 0.2, 0.5),
                        new Band("medium", 0.5, 0.8),
                        new Band("large", 0.8, Double.POSITIVE_INFINITY))
                : List.of(
                        new Band("very small", 0, 0.01),
                        new Band("small", 0.01, 0.2),
                        new Band("medium", 0.2, 0.5),
                        new Band("large", 0.5, 0.8),
                        new Band("very large", 0.8, Double.POSITIVE_INFINITY));
    }

    /** Null where d is missing. */
    @Nullable
    String of(double d) {
        return bands().stream()
                .filter(band -> Math.abs(d) < band.to() - Moments.ROUNDING)
                .map(Band::word)
                .findFirst()
                .orElse(null);
    }
}
