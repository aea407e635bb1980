package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;

/**
 * What really came of an edit.
 *
 * @param icc of the edit's own category on all targets, after the edit
 * @param halfGains in that ICC, on each half of the targets
 * @param matches for an addition, how many the category gained
 * @param language with {@code passage}, the place that the edit changed most often
 */
record Trial(Edit edit, Change change, double icc, List<Double> halfGains, long matches, int language, int passage) {
    double gain() {
        return icc - edit.panel().icc;
    }
}
