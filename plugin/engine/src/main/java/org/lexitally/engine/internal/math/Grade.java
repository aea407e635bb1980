package org.lexitally.engine.internal.math;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A customary word for the size of a statistic, such as "good" for an ICC. In an ascending list, each grade covers the
 * values from the one before it to its own {@code top}.
 */
public record Grade(String word, double top, boolean includesTop) {
    public static Grade below(double top, String word) {
        return new Grade(word, top, false);
    }

    public static Grade upTo(double top, String word) {
        return new Grade(word, top, true);
    }

    /** The last grade of a list. */
    public static Grade above(String word) {
        return upTo(Double.POSITIVE_INFINITY, word);
    }

    /** The word for a value, or null where the value is missing. */
    public static @Nullable String word(List<Grade> grades, double value) {
        for (Grade grade : grades) {
            if (grade.includesTop ? value <= grade.top + Moments.ROUNDING : value < grade.top - Moments.ROUNDING) {
                return grade.word;
            }
        }
        return null;
    }
}
