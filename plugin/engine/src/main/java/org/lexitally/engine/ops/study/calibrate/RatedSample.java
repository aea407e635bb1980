package org.lexitally.engine.ops.study.calibrate;

import java.util.List;

/**
 * What either form of the input comes to.
 *
 * @param design how the rated texts were drawn, to follow "The rated texts were"
 * @param raters how many returned a sheet, or 0 where the ratings came in a column
 */
record RatedSample(List<RatedGroup> groups, String design, int raters) {
    /** All texts as one group. */
    RatedGroup pooled() {
        var all = new RatedGroup(ScoredTexts.ALL);
        for (RatedGroup group : groups) {
            all.scores.addAll(group.scores);
            all.rated.addAll(group.rated);
            all.unratedStrata.addAll(group.unratedStrata);
        }
        return all;
    }
}
