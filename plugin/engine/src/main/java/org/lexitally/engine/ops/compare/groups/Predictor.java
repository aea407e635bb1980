package org.lexitally.engine.ops.compare.groups;

import org.lexitally.engine.internal.ratings.Ranking;

/**
 * A column that a score is regressed on.
 *
 * @param values for each row its number, or the index of its level
 * @param levels the number of levels, or 0 for a numeric predictor
 * @param baseline the level that the others are measured from, where the rows have it
 */
@SuppressWarnings("ArrayRecordComponent")
record Predictor(String name, double[] values, int levels, int baseline) {
    static Predictor numeric(String name, double[] values) {
        return new Predictor(name, values, 0, 0);
    }

    boolean isNumeric() {
        return levels == 0;
    }

    int level(int row) {
        return (int) values[row];
    }

    Predictor withBaseline(int level) {
        return new Predictor(name, values, levels, level);
    }

    /** With just these rows, in this order. */
    Predictor at(int[] rows) {
        return new Predictor(name, pick(values, rows), levels, baseline);
    }

    /** With ranks in place of numbers. Levels stay as they are. */
    Predictor ranked() {
        return isNumeric() ? numeric(name, Ranking.of(values)) : this;
    }

    static double[] pick(double[] values, int[] rows) {
        double[] picked = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            picked[i] = values[rows[i]];
        }
        return picked;
    }
}
