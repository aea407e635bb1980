package org.lexitally.engine.internal.negation;

import org.jspecify.annotations.Nullable;

/**
 * Decides which matches are negated, where a dictionary has phrases. An entry that holds a negator, such as {@code not
 * good} or {@code can't stand}, is not negated by it. That negator then negates no later match of the same category
 * either. For one thread.
 */
public final class PhraseNegation {
    /** For each category, the tokens of its last phrase with a negator, numbered across all portions. */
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
        boolean unaffected = negator == null
                || negator.isWithin(lead, end)
                || (offset + negator.key >= from[category] && offset + negator.end < to[category]);
        if (end - lead > 1 && holdsNegator(scopes, lead, end)) {
            from[category] = offset + lead;
            to[category] = offset + end;
        }
        return unaffected ? null : negator;
    }

    private static boolean holdsNegator(Scopes scopes, int first, int end) {
        for (int token = first; token < end; token++) {
            CueMatch cue = scopes.cueAt(token);
            if (cue != null && cue.cue.role().negates() && cue.key == token) {
                return true;
            }
        }
        return false;
    }
}
