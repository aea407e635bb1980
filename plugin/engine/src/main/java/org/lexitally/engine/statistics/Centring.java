package org.lexitally.engine.statistics;

import java.util.List;
import org.lexitally.engine.table.Counted;

/** Whether a variable looks standardized already. Centred scores and z-scores both give themselves away by a mean of 0. */
enum Centring {
    NONE,
    WITHIN_RATERS,
    OVERALL;

    /** In SDs. It allows for z-scores that were saved with two decimals, and raw scores seldom come so near. */
    private static final double NEAR_ZERO = 0.002;

    static Centring of(List<RaterValues> raters) {
        List<Moments> present = raters.stream()
                .map(RaterValues::moments)
                .filter(moments -> moments.count() > 0)
                .toList();
        var pooled = new Moments();
        present.forEach(pooled::addAll);
        if (pooled.count() < 2 || pooled.sd() == 0) {
            return NONE;
        }
        if (present.stream().allMatch(Centring::isCentred)) {
            return WITHIN_RATERS;
        }
        return isCentred(pooled) ? OVERALL : NONE;
    }

    /** For variables that are centred within raters. */
    static String warning(List<String> variables) {
        return "The input looks standardized or centred within raters: every rater's mean is 0 for "
                + Counted.listed("variable", variables) + ". That hides differences between raters.";
    }

    private static boolean isCentred(Moments moments) {
        return moments.mean() == 0 || Math.abs(moments.mean()) <= NEAR_ZERO * moments.sd();
    }
}
