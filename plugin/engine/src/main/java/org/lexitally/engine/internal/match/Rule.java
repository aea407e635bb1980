package org.lexitally.engine.internal.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;

/** What one entry adds to which categories when it matches, under one condition or none. */
final class Rule {
    final CompiledEntry entry;
    final @Nullable CompiledCondition context;

    /** The dictionary's rows that it was made from. */
    final List<Entry> rows;

    /** The categories and all their ancestors. Rules may share this array and the next. */
    final int[] slots;

    final double[] weights;

    /** For each slot, the row that a {@link MatchLister} names for it. It is worked out at the first match. */
    volatile Entry @Nullable [] sources;

    Rule(CompiledEntry entry, @Nullable CompiledCondition context, List<Entry> rows, int[] slots, double[] weights) {
        this.entry = entry;
        this.context = context;
        this.rows = rows;
        this.slots = slots;
        this.weights = weights;
    }
}
