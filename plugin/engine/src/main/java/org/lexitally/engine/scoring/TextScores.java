package org.lexitally.engine.scoring;

import java.util.List;
import java.util.Map;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Suggestion;

/** The scores of one text, under the names of Category Scorer's columns. Immutable. */
public final class TextScores {
    private final Map<String, Integer> indexByName;
    private final double[] values;

    TextScores(Map<String, Integer> indexByName, double[] values) {
        this.indexByName = indexByName;
        this.values = values;
    }

    /**
     * One score, such as {@code WC}, {@code Dic} or a category's. It is NaN where it cannot be known: for a missing text,
     * a language with no dictionary, a category that the language lacks, or a percentage of no words.
     *
     * @throws InputException if no score has this name
     */
    public double get(String name) {
        Integer index = indexByName.get(name);
        if (index == null) {
            throw new InputException(
                    "There is no score \"" + name + "\". " + Suggestion.among(List.copyOf(indexByName.keySet()), name));
        }
        return values[index];
    }

    /** All scores, in the order of {@link CompiledDictionary#names}. */
    public double[] toArray() {
        return values.clone();
    }

    @Override
    public String toString() {
        return indexByName.keySet().stream()
                .map(name -> name + "=" + get(name))
                .toList()
                .toString();
    }
}
