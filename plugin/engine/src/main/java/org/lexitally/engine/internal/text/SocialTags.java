package org.lexitally.engine.internal.text;

/** Finds @mentions and #hashtags, and the words in a hashtag. */
final class SocialTags {
    private final TextBuffer text;
    private final Boundaries boundaries;
    /** Chinese sites close a hashtag with a second sign, and the text goes on straight after it. */
    private final boolean closed;

    private int lastEnd;

    SocialTags(TextBuffer text, Boundaries boundaries, Grammar grammar) {
        this.text = text;
        this.boundaries = boundaries;
        closed = grammar == Grammar.ZH;
    }

    void clear() {
        lastEnd = 0;
    }

    /** Where the tag ends whose sign is here, or {@code sign} if there is none: {@code #1} and {@code a@b} are none. */
    int end(int sign) {
        if (text.isAlphanumeric(sign - 1) && sign != lastEnd) {
            return sign;
        }
        int end = sign + 1;
        for (int next = pieceEnd(sign, end); next > end; next = pieceEnd(sign, end)) {
            end = next;
        }
        // After a hashtag, an underscore closes an emphasis, while a name may end in one.
        while (text.folded(sign) == '#' && text.folded(end - 1) == '_') {
            end--;
        }
        int letter = sign + 1;
        while (letter < end && !text.isLetter(letter) && text.kind(letter) != CharacterTable.UNSPACED) {
            letter++;
        }
        if (letter == end) {
            return sign;
        }
        lastEnd = closed && text.folded(sign) == '#' && text.folded(end) == '#' && !isSpaced(sign, end) ? end + 1 : end;
        return lastEnd;
    }

    private int pieceEnd(int sign, int at) {
        if (text.isAlphanumeric(at)) {
            return boundaries.wordEnd(at);
        }
        if (text.kind(at) == CharacterTable.UNSPACED) {
            // A mention in Latin letters needs no space before the Chinese after it.
            return at == sign + 1 || text.folded(sign) == '#' ? text.unspacedEnd(at, Integer.MAX_VALUE) : at;
        }
        boolean dottedName = text.folded(sign) == '@'
                && at > sign + 1
                && text.folded(at) == '.'
                && text.isAlphanumeric(at + 1)
                && text.isLowerCase(at + 1);
        return text.folded(at) == '_' || dottedName ? at + 1 : at;
    }

    /** Whether no part of the tag is in a script without spaces. */
    boolean isSpaced(int start, int end) {
        for (int at = start; at < end; at++) {
            if (text.kind(at) == CharacterTable.UNSPACED) {
                return false;
            }
        }
        return true;
    }

    /** Where the word that starts here in a hashtag ends: {@code USA|Today}, {@code no|_war}, {@code Paris|2024}. */
    int wordEnd(int start, int tagEnd) {
        int before = start;
        for (int at = text.afterAccents(start); at < tagEnd; at = text.afterAccents(at)) {
            boolean capital = text.isCapital(at)
                    && text.isAlphanumeric(before)
                    && (text.isLowerCase(before) || text.isLowerCase(text.afterAccents(at)));
            boolean number = text.isDigit(at) && before > start && text.isLetter(before);
            if (capital
                    || number
                    || text.folded(at) == '_'
                    || text.folded(at) == '#'
                    || text.kind(at) == CharacterTable.UNSPACED) {
                return at;
            }
            before = at;
        }
        return tagEnd;
    }
}
