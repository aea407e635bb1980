package org.lexitally.engine.ops.compare.differences;

import static org.lexitally.engine.internal.math.Grade.above;
import static org.lexitally.engine.internal.math.Grade.below;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Grade;

/** Words for the size of Cohen's d, whatever its sign. */
public enum EffectLabels {
    /** Cohen's thresholds, each the start of its band. */
    COHEN,
    /** The same thresholds as the ends of their bands, for a treatment that should change nothing. */
    STRICT;

    List<Grade> grades() {
        return this == COHEN
                ? List.of(below(0.2, "negligible"), below(0.5, "small"), below(0.8, "medium"), above("large"))
                : List.of(
                        below(0.01, "very small"),
                        below(0.2, "small"),
                        below(0.5, "medium"),
                        below(0.8, "large"),
                        above("very large"));
    }

    /** Null where d is missing. */
    @Nullable
    String of(double d) {
        return Grade.word(grades(), Math.abs(d));
    }
}
