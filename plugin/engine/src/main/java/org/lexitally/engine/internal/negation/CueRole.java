package org.lexitally.engine.internal.negation;

import java.util.Locale;

/** What a cue does. Users store these names in their tables. Where two cues fold alike, the earlier role holds. */
public enum CueRole {
    /** Negates its scope. Straight after another negator it undoes that one: "not without charm". */
    NEGATOR,
    /** Negates its scope, and undoes nothing: the {@code nada} of "no es nada bueno". */
    CONCORD,
    /** Only looks like a negation: "not only". */
    EXCEPTION,
    /** Ends a clause, and makes what came before it in the sentence count for less: "but". */
    CONTRAST,
    /** Ends a clause. */
    CLAUSE,
    INTENSIFIER,
    DOWNTONER,
    /** Makes its scope hypothetical: "would", "if". */
    MODAL,
    /** A filler that opens a noun phrase, which a negator after it leaves alone. */
    ARTICLE,
    /** A pronoun or a particle, which may stand between a verb and its negator. */
    FILLER;

    public boolean negates() {
        return this == NEGATOR || this == CONCORD;
    }

    /** Whether it is an intensifier or a downtoner. */
    public boolean grades() {
        return this == INTENSIFIER || this == DOWNTONER;
    }

    public boolean endsClause() {
        return this == EXCEPTION || this == CONTRAST || this == CLAUSE;
    }

    boolean hasScope() {
        return negates() || grades() || this == MODAL;
    }

    /** Whether the cue has no content of its own to negate, so that a negator passes over it. */
    public boolean isSlight() {
        return grades() || this == ARTICLE || this == FILLER;
    }

    int usualAfter() {
        return grades() ? 2 : hasScope() ? 5 : 0;
    }

    double usualFactor() {
        return this == INTENSIFIER ? 1.5 : this == DOWNTONER ? 0.5 : 1;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
