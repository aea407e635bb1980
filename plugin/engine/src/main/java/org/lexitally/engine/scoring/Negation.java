package org.lexitally.engine.scoring;

/** What becomes of a negated match, such as {@code happy} in "not happy". */
public enum Negation {
    /** It counts like any other, and no cue is looked for. */
    COUNT,
    /** It counts in no category. */
    DROP,
    /** It counts in a second column of its category. */
    SEPARATE
}
