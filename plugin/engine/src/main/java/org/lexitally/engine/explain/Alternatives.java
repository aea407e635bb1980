package org.lexitally.engine.explain;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A word that one language counts and another lacks can be taken from the one or given to the other. Both edits gain,
 * and making both only turns the disagreement round.
 */
final class Alternatives {
    private Alternatives() {}

    /** The findings in other languages that, made together with this one, give a lower ICC than the better alone. */
    static List<Trial> of(Trial trial, List<Finding> ofCategory) {
        return ofCategory.stream()
                .map(Finding::trial)
                .filter(other -> undo(trial, other))
                .toList();
    }

    private static boolean undo(Trial one, Trial other) {
        if (!Collections.disjoint(one.changed().keySet(), other.changed().keySet())) {
            return false;
        }
        Panel panel = one.edit().panel();
        double[][] both = panel.percentages().clone();
        Stream.of(one, other).forEach(trial -> trial.changed().forEach((language, values) -> both[language] = values));
        return panel.icc(both) < Math.max(one.icc(), other.icc());
    }
}
