package org.lexitally.engine.scoring;

/** What a scorer does about negated matches, and by which cues it knows them. */
public record Negation(Use use, Cues cues) {
    public static final Negation NONE = new Negation(Use.COUNT, Cues.BUILT_IN);

    /** What becomes of a negated match. */
    public enum Use {
        /** It counts like any other, and no cue is looked for. */
        COUNT,
        /** It counts in no category. */
        DROP,
        /** It counts in a second column of its category. */
        SEPARATE
    }

    public boolean isOn() {
        return use != Use.COUNT;
    }
}
