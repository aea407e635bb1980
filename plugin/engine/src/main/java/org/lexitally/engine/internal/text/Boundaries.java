package org.lexitally.engine.internal.text;

import java.util.stream.IntStream;

/** Where words and sentences end, in scripts that are written with spaces. These are the standard rules. */
sealed class Boundaries permits Liwc2015Boundaries {
    final TextBuffer text;
    final WordSet abbreviations;

    /** Whether a piece of an entry that holds a wildcard is a word of its own, even after a hyphen or an apostrophe. */
    boolean splitsAtWildcards;

    /** Whether {@code u.s} and {@code x.com} are one word each. */
    boolean joinsAtPeriods;

    private final Links links;

    private final boolean english;
    private final boolean dottedOrdinals;

    Boundaries(TextBuffer text, Grammar grammar) {
        this.text = text;
        links = new Links(text);
        abbreviations = new WordSet(grammar.abbreviations(), text.alphabet.folding);
        dottedOrdinals = grammar.hasDottedOrdinals();
        english = grammar == Grammar.EN || grammar == Grammar.OTHER || grammar == Grammar.UNKNOWN;
    }

    /** Where the link that starts at {@code start} ends, or {@code start}. Its first word ends at {@code wordEnd}. */
    final int linkEnd(int start, int wordEnd) {
        char next = text.folded(wordEnd);
        boolean goesOn = next == ':'
                ? text.folded(wordEnd + 1) == '/'
                : (next == '.' || next == '@' || next == '+' || next == '-' || next == '_')
                        && text.isAlphanumeric(wordEnd + 1);
        return goesOn ? links.end(start) : start;
    }

    /** Whether a link that is kept is one word. As in LIWC-22, a bare host and an e-mail address are split. */
    final boolean isOneWord(int start, int linkEnd) {
        return joinsAtPeriods || links.isUrl(start, linkEnd);
    }

    /** Whether a word or link could reach past this sign. It is a quick test, which errs towards yes. */
    final boolean mayGoOn(int sign) {
        int next = text.kind(sign + 1);
        return next == CharacterTable.SIGN ? ":*".indexOf(text.folded(sign)) >= 0 : next > CharacterTable.EMOJI;
    }

    /** Where the word that starts here ends, clitics included. */
    final int wordEnd(int start) {
        int at = start;
        int last = start;
        int letters = 0;
        while (true) {
            int kind = text.kind(at);
            if (kind >= CharacterTable.COMPLEX) {
                last = at;
                letters++;
            } else if (kind != CharacterTable.MARK && kind != CharacterTable.INVISIBLE) {
                int next = at + 1;
                while (text.folded(at) == '*' && text.folded(next) == '*') {
                    next++;
                }
                next = text.visibleFrom(next);
                if (!text.isAlphanumeric(next)
                        || !joins(start, last, at, next, letters)
                        || (splitsAtWildcards && holdsWildcard(next))) {
                    return at;
                }
                at = next;
                letters = 0;
                continue;
            }
            at = text.after(at);
        }
    }

    /** Whether the sign between two letters or digits keeps them in one word. {@code letters} counts those since the last sign. */
    boolean joins(int start, int before, int sign, int after, int letters) {
        boolean digits = text.isDigit(before) && text.isDigit(after);
        return switch (text.folded(sign)) {
            case '\'', '-', '_' -> !opensUrl(after);
            case ',' -> digits && text.chars[sign] < 0x80;
            case '.' ->
                digits
                        || (text.isDigit(before) && (text.chars[after] == 'º' || text.chars[after] == 'ª'))
                        || (letters == 1 && text.isLetter(before) && text.isLetter(after) && isDottedLetter(after));
            case '·' -> text.folded(before) == 'l' && text.folded(after) == 'l';
            case '*' -> text.isLetter(before) && text.isLetter(after);
            case ' ' -> digits && letters <= 3 && separatesThousands(sign);
            default -> false;
        };
    }

    /** Whether the letter here has its own period, as the S of {@code U.S.} has. LIWC-22 splits {@code U.S} in two. */
    private boolean isDottedLetter(int at) {
        int next = text.afterAccents(at);
        return text.folded(next) == '.' || (joinsAtPeriods && !text.isAlphanumeric(next) && text.folded(next) != '\'');
    }

    final boolean holdsWildcard(int piece) {
        return text.isEntry() && IntStream.range(piece, text.lettersEnd(piece)).anyMatch(text::isWildcard);
    }

    /** Whether the sign here, inside a word, counts as punctuation. */
    boolean counts(int sign) {
        return true;
    }

    private boolean opensUrl(int at) {
        return text.folded(at) == 'h'
                && (text.folded(at + 4) == ':' || text.folded(at + 5) == ':')
                && links.end(at) > at;
    }

    private boolean separatesThousands(int space) {
        char c = text.chars[space];
        return (c == '\u00a0' || c == '\u202f' || c == '\u2009')
                && text.isDigit(space + 2)
                && text.isDigit(space + 3)
                && !text.isAlphanumeric(space + 4);
    }

    /**
     * Whether the period, question mark or exclamation mark here ends a sentence.
     *
     * @param wordStart where the word that touches the sign starts, or {@code at} if none does
     */
    boolean endsSentence(int wordStart, int at) {
        char sign = text.chars[at];
        if (sign < 0x80 && text.isAlphanumeric(at + 1)) {
            // "It ended.Then" lacks a space, but "file.txt", ".5" and "P!nk" go on.
            int second = text.afterAccents(at + 1);
            if (!text.isCapital(at + 1)
                    || !(text.isLowerCase(second) || text.isSpace(second) || text.folded(second) == '\'')) {
                return false;
            }
        }
        if (sign != '.' || wordStart == at) {
            return true;
        }
        return text.folded(at + 1) != ',' && text.folded(at + 1) != ';' && !isAbbreviation(wordStart, at);
    }

    private boolean isAbbreviation(int start, int end) {
        if (dottedOrdinals && end - start <= 2 && text.isDigit(start) && text.isDigit(end - 1)) {
            return true;
        }
        int last = end - 1;
        while (last > start && !text.isAlphanumeric(last)) {
            last--;
        }
        if (last == start) {
            return text.isCapital(start)
                    ? !(english && end - start == 1 && text.chars[start] == 'I')
                    : abbreviations.contains(text, start, end);
        }
        return (text.chars[last - 1] == '.' && text.isLetter(last)) || abbreviations.contains(text, start, end);
    }
}
