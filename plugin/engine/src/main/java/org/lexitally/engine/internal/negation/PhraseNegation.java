package org.lexitally.engine.internal.negation;

import org.jspecify.annotations.Nullable;

/**
 * Which matches are negated, where a dictionary has phrases. One that holds a negator, such as {@code not good} or
 * {@code can't stand}, already has its meaning, and spends the negator for the rest of its category. For one thread.
 */
public final class PhraseNegation {
    /** For each category, the tokens of its last phrase with a negator, numbered on through all portions. */
    private final long[] from;

    private final long[] to;

    public PhraseNegation(int categories) {
        from = new long[categories];
        to = new long[categories];
    }

    /**
     * The negator of the next match from the left, or null.
     *
     * @param offset the number of the portion's first token
     * @param lead where the words start that the entry needs before its first token
     */
    public @Nullable CueMatch negator(Scopes scopes, long offset, int category, int lead, int first, int end) {
        CueMatch negator = scopes.negator(first);
        boolean spent = negator == null
                || negator.isWithin(lead, end)
                || (offset + negator.key >= from[category] && offset + negator.end < to[category]);
        if (end - lead > 1 && holdsNegator(scopes, lead, end)) {
            from[category] = offset + lead;
            to[category] = offset + end;
        }
        return spent ? null : negator;
    }

    private static boolean holdsNegator(Scopes scopes, int first, int end) {
        for (int token = first; token < end; token++) {
            CueMatch cue = scopes.cueAt(token);
            if (cue != null && cue.cue.negates() && cue.key == token) {
                return true;
            }
        }
        return false;
    }
}
