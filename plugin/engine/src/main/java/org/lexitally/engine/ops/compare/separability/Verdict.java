package org.lexitally.engine.ops.compare.separability;

import java.util.Locale;

/** What the classification test says of a pair of languages. */
public enum Verdict {
    EQUIVALENT,
    SEPARABLE,
    /** The languages are told apart, the wrong way round. */
    REVERSED,
    /** The classifier gives the rows nearly the same probabilities, so its AUC says nothing about the languages. */
    LEARNT_NOTHING;

    /** As the table has it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
