package org.lexitally.engine.scoring;

import org.jspecify.annotations.Nullable;

/** What one entry adds to which categories when it matches, under one condition or none. */
final class Rule {
    final Candidate entry;
    final @Nullable Context context;
    /** The categories and all their ancestors. */
    final int[] slots;

    final double[] weights;

    Rule(Candidate entry, @Nullable Context context, int[] slots, double[] weights) {
        this.entry = entry;
        this.context = context;
        this.slots = slots;
        this.weights = weights;
    }
}
