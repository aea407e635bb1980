package org.lexitally.engine.ops.compare.groups;

import java.util.List;

/** The comparison on one set of rows. It holds what depends on those rows alone, and serves every score that they have. */
interface StratumModel {
    /**
     * An effect for each of {@link ComparedRows#otherGroups}.
     *
     * @param scores by row of the whole table
     */
    List<StratumEffect> effects(double[] scores);
}
