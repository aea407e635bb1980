package org.lexitally.engine.internal.ratings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Moments;

/** Warns of variables that look standardized within raters. Centred scores and z-scores both have a mean of 0. */
public final class Centring {
    /** In SDs. It allows for z-scores that were saved with two decimals, and raw scores seldom come so near. */
    private static final double NEAR_ZERO = 0.002;

    private final List<String> centred = new ArrayList<>();

    public void add(String variable, List<RaterValues> raters) {
        if (areCentred(raters.stream().map(RaterValues::moments).toList())) {
            centred.add(variable);
        }
    }

    /** Whether the values vary, and yet each rater or group that has any has a mean of 0. */
    public static boolean areCentred(List<Moments> all) {
        List<Moments> present =
                all.stream().filter(moments -> moments.count() > 0).toList();
        return present.stream().anyMatch(moments -> moments.sd() > 0)
                && present.stream().allMatch(Centring::isCentred);
    }

    private static boolean isCentred(Moments moments) {
        return moments.mean() == 0 || Math.abs(moments.mean()) <= NEAR_ZERO * moments.sd();
    }

    public void report(String advice, Consumer<String> warnings) {
        if (!centred.isEmpty()) {
            warnings.accept("The input looks standardized or centred within raters: every rater's mean is 0 for "
                    + Counted.listed("variable", centred) + ". That hides differences between raters. " + advice);
        }
    }
}
