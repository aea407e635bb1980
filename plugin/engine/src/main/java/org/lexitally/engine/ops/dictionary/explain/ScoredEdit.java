package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;

/**
 * An edit with its effect, as measured by scoring again.
 *
 * @param icc of the edit's own category on all targets, after the edit
 * @param halfGains in that ICC, on each half of the targets
 * @param matches for an addition, how many the category gained
 * @param language with {@code passage}, the passage whose occurrences the edit changes most
 */
record ScoredEdit(
        Edit edit, ScoreChange change, double icc, List<Double> halfGains, long matches, int language, int passage) {
    double gain() {
        return icc - edit.category().icc;
    }
}
