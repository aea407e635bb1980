package org.lexitally.engine.ops.compare.groups;

import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Factor;

/** Chooses the group that the others are compared with. */
final class ReferenceGroup {
    private ReferenceGroup() {}

    /**
     * The level that was typed, or else the first in sorted order, as in R: 0 before 1, and "no" before "yes". A group
     * of one row and a label such as NA are passed over, since a slip should not become the reference.
     */
    static int of(Factor levels, Predictor groups, String typed) {
        int[] sizes = new int[levels.size()];
        IntStream.range(0, groups.values().length).forEach(row -> sizes[groups.level(row)]++);
        List<Integer> usable = IntStream.range(0, sizes.length)
                .filter(group -> sizes[group] > 1)
                .boxed()
                .toList();
        if (usable.size() < 2) {
            throw new InputException(
                    "A comparison needs two groups of at least two rows each, and the column \"" + levels.column
                            + "\" has " + usable.size() + ". Its values are " + Suggestion.list(levels.names) + ".",
                    GroupComparison.GROUP);
        }
        if (typed.isBlank()) {
            return usable.stream()
                    .filter(group -> !Decimals.isMissing(levels.names.get(group)))
                    .findFirst()
                    .orElse(usable.get(0));
        }
        int reference = levels.find(typed);
        if (reference < 0) {
            throw InputException.unknown(
                    "The column \"" + levels.column + "\" has no group \"" + typed + "\".",
                    typed,
                    levels.names,
                    GroupComparison.REFERENCE);
        }
        if (!usable.contains(reference)) {
            throw new InputException(
                    "The reference group \"" + typed + "\" has only one row. Choose another.",
                    GroupComparison.REFERENCE);
        }
        return reference;
    }
}
