package org.lexitally.engine.ops.dictionary.explain;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What edits add to each text's word count and category counts. It holds only the columns and languages that change. */
final class ScoreChange {
    /** The scorer's column of the word count. */
    static final int WC = 0;

    private final int targets;
    /** By column, language and target. */
    private final Map<Integer, Map<Integer, double[]>> steps = new HashMap<>();

    ScoreChange(int targets) {
        this.targets = targets;
    }

    /** The steps of one column and language by target, for the caller to add to. */
    double[] open(int column, int language) {
        return steps.computeIfAbsent(column, key -> new HashMap<>())
                .computeIfAbsent(language, key -> new double[targets]);
    }

    /** By language and target. */
    Map<Integer, double[]> of(int column) {
        return steps.getOrDefault(column, Map.of());
    }

    void add(ScoreChange other) {
        other.steps.forEach(
                (column, languages) -> languages.forEach((language, own) -> add(own, open(column, language))));
    }

    static void add(double[] steps, double[] to) {
        for (int target = 0; target < to.length; target++) {
            to[target] += steps[target];
        }
    }

    /** Whether the percentages of a column change. They all do where WC does. */
    boolean touches(int column) {
        return steps.containsKey(column) || steps.containsKey(WC);
    }

    /** The languages in which this column changes. */
    Set<Integer> languages(int column) {
        return of(column).keySet();
    }
}
