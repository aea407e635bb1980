package org.lexitally.engine.ops.dictionary.explain;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What edits add to WC and to the categories' sums of weights. It holds only the columns and languages that change. */
final class Change {
    /** The scorer's column of the word count. */
    static final int WC = 0;

    private final int targets;
    /** By column, language and target. */
    private final Map<Integer, Map<Integer, double[]>> steps = new HashMap<>();

    Change(int targets) {
        this.targets = targets;
    }

    /** The array, by target, to add to. */
    double[] open(int column, int language) {
        return steps.computeIfAbsent(column, key -> new HashMap<>())
                .computeIfAbsent(language, key -> new double[targets]);
    }

    /** By language and target. */
    Map<Integer, double[]> of(int column) {
        return steps.getOrDefault(column, Map.of());
    }

    void add(Change other) {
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

    Set<Integer> languages(int column) {
        return Collections.unmodifiableSet(of(column).keySet());
    }
}
