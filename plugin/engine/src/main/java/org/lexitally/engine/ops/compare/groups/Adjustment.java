package org.lexitally.engine.ops.compare.groups;

import org.lexitally.engine.internal.math.PValues;

/** How p is adjusted for testing many scores. */
public enum Adjustment {
    /** Benjamini and Hochberg's method, which holds the false discovery rate. */
    BH,
    /** Holm's method, which holds the chance of any false finding. */
    HOLM;

    double[] adjust(double[] p) {
        return this == BH ? PValues.benjaminiHochberg(p) : PValues.holm(p);
    }
}
