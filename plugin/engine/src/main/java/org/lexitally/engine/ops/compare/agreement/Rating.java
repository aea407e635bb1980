package org.lexitally.engine.ops.compare.agreement;

import java.util.Locale;
import org.lexitally.engine.internal.math.Moments;

/** The words of Koo and Li for an ICC. */
public enum Rating {
    POOR(0.5),
    MODERATE(0.75),
    GOOD(0.9),
    EXCELLENT(1);

    private final double top;

    Rating(double top) {
        this.top = top;
    }

    /** An ICC of 0.5 is moderate, and both 0.75 and 0.9 are good. */
    static Rating of(double icc) {
        if (icc < POOR.top - Moments.ROUNDING) {
            return POOR;
        }
        if (icc < MODERATE.top - Moments.ROUNDING) {
            return MODERATE;
        }
        return icc <= GOOD.top + Moments.ROUNDING ? GOOD : EXCELLENT;
    }

    /** Where this rating's band ends. */
    public double top() {
        return top;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
