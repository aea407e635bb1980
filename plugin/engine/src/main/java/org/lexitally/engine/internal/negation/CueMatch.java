package org.lexitally.engine.internal.negation;

import org.lexitally.engine.internal.text.Tokens;

/** A cue at a place in a text. Places are the tokens of a portion, and {@link Scopes} uses the object again for the next. */
public final class CueMatch {
    Cue cue;
    int first;
    int end;

    /** The tokens in the cue's gap. Without one, both are {@link #end}. */
    int gapStart;

    int gapEnd;

    /** The token that carries the negation: the last that is a negator by itself, or else the first after a gap. */
    int key;

    boolean keyIsNegator;
    boolean undone;

    CueMatch(Cue cue) {
        this.cue = cue;
    }

    public Cue cue() {
        return cue;
    }

    public int first() {
        return first;
    }

    public int end() {
        return end;
    }

    /** Whether these tokens hold the word that carries the negation. */
    public boolean isWithin(int from, int to) {
        return key >= from && key < to;
    }

    /** The negator as the text has it, such as {@code Nicht} or {@code ne … pas}. */
    public String written(Tokens tokens, String text) {
        if (gapEnd < end) {
            int head = gapStart < gapEnd && tokens.sign(gapStart) == '\'' ? gapStart : gapStart - 1;
            return text.substring(tokens.start(first), tokens.end(head)) + " … "
                    + text.substring(tokens.start(gapEnd), tokens.end(end - 1));
        }
        return text.substring(tokens.start(keyIsNegator ? key : first), tokens.end(keyIsNegator ? key : end - 1));
    }
}
