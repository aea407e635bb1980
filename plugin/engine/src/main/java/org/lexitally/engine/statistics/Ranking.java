package org.lexitally.engine.statistics;

import java.util.Arrays;

/** One rater's values in order. They are sorted once, although each other rater may lack other targets. */
final class Ranking {
    private final RaterValues rater;

    /** By target, the place of its value among the distinct ones. */
    private final int[] levels;

    private final int levelCount;
    private final RaterValues ranks;

    Ranking(RaterValues rater) {
        this.rater = rater;
        double[] values = rater.values();
        double[] sorted = new double[values.length];
        // Adding 0 turns -0 into 0, which would otherwise sort apart. Missing values sort last.
        Arrays.setAll(sorted, target -> values[target] + 0.0);
        Arrays.sort(sorted);
        int distinct = 0;
        for (int i = 0; i < rater.moments().count(); i++) {
            if (distinct == 0 || sorted[i] != sorted[distinct - 1]) {
                sorted[distinct++] = sorted[i];
            }
        }
        levelCount = distinct;
        levels = new int[values.length];
        Arrays.setAll(levels, target -> Arrays.binarySearch(sorted, 0, levelCount, values[target] + 0.0));
        ranks = rank(values);
    }

    /** The ranks among the targets that the other rater has too. Equal values share the mean of their ranks. */
    RaterValues sharedWith(Ranking other) {
        return other.rater.moments().count() == levels.length ? ranks : rank(other.rater.values());
    }

    private RaterValues rank(double[] others) {
        int[] below = new int[levelCount + 1];
        for (int target = 0; target < levels.length; target++) {
            if (levels[target] >= 0 && !Double.isNaN(others[target])) {
                below[levels[target] + 1]++;
            }
        }
        for (int level = 0; level < levelCount; level++) {
            below[level + 1] += below[level];
        }
        double[] result = new double[levels.length];
        for (int target = 0; target < levels.length; target++) {
            int level = levels[target];
            result[target] = level < 0 ? Double.NaN : (1.0 + below[level] + below[level + 1]) / 2;
        }
        return new RaterValues(rater.rater(), result);
    }
}
