package org.lexitally.engine.scoring;

import org.jspecify.annotations.Nullable;

/** What one entry adds to which categories when it matches, under one condition or none. */
final class Rule {
    /** The scope of an entry that competes only within each of its categories. */
    static final int NO_SCOPE = -1;

    /** The same for the rules of one entry, which win or lose together. */
    final int entry;

    final int tokens;
    /** The dictionary in which only one entry wins at a place, or {@link #NO_SCOPE}. */
    final int scope;

    final @Nullable Context context;
    /** The categories and all their ancestors. */
    final int[] slots;

    final double[] weights;

    Rule(int entry, int tokens, int scope, @Nullable Context context, int[] slots, double[] weights) {
        this.entry = entry;
        this.tokens = tokens;
        this.scope = scope;
        this.context = context;
        this.slots = slots;
        this.weights = weights;
    }
}
