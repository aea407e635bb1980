package org.lexitally.engine.explain;

import java.util.List;
import java.util.Map;

/**
 * What really came of an edit.
 *
 * @param icc on all targets, after the edit
 * @param changed the percentages by target, in each language where the edit's rows fit
 * @param matches for an addition, how many the category gained
 * @param language with {@code passage}, the place that the edit changed most often
 */
record Trial(
        Edit edit,
        double icc,
        List<Half> halves,
        Map<Integer, double[]> changed,
        long matches,
        int language,
        int passage) {
    /** The gain on one half of the targets, with its standard error and the number of targets that changed. */
    record Half(double gain, double error, int targets) {}

    double gain() {
        return icc - edit.panel().icc;
    }
}
