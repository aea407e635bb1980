package org.lexitally.engine.internal.text;

import com.ibm.icu.lang.UCharacter;

/** The text being tokenized, in a reused buffer. Past either end it reads as spaces, so rules need no bounds checks. */
final class TextBuffer {
    /** Stands for an entry's wildcard, which tokenizes as a letter. Unicode never assigns this code point. */
    static final char WILDCARD = '\uffff';

    /** The same for the wildcard that stands for exactly one letter or digit. */
    static final char ANY_ONE = '\ufffe';

    final CharacterTable alphabet;
    char[] chars = new char[256];
    int length;

    private final StringBuilder folded = new StringBuilder();
    private boolean wildcards;

    TextBuffer(CharacterTable alphabet) {
        this.alphabet = alphabet;
    }

    void reset(String text, boolean withWildcards) {
        length = text.length();
        wildcards = withWildcards;
        if (chars.length < length + 2) {
            chars = new char[length + length / 8 + 2];
        }
        text.getChars(0, length, chars, 0);
        chars[length] = ' ';
        chars[length + 1] = ' ';
    }

    /** Whether this is an entry, and not a text. */
    boolean isEntry() {
        return wildcards;
    }

    boolean isWildcard(int at) {
        return wildcards && at < length && chars[at] >= ANY_ONE;
    }

    int codePoint(int at) {
        return at < 0 || at >= length ? ' ' : Character.codePointAt(chars, at);
    }

    /** Where the character after this one starts. */
    int after(int at) {
        return at < length && Character.isHighSurrogate(chars[at]) ? at + Character.charCount(codePoint(at)) : at + 1;
    }

    /** Where the next character starts that is not an accent on this one, or invisible. */
    int afterAccents(int at) {
        int next = after(at);
        while (kind(next) == CharacterTable.MARK || kind(next) == CharacterTable.INVISIBLE) {
            next = after(next);
        }
        return next;
    }

    int code(int at) {
        int known = at >= 0 && at < length ? alphabet.codes[chars[at]] : CharacterTable.SPACE_CODE;
        return known != CharacterTable.UNKNOWN ? known : lookUp(at);
    }

    private int lookUp(int at) {
        int c = codePoint(at);
        return isWildcard(at) ? CharacterTable.LETTER << 16 | c : alphabet.code(c);
    }

    int kind(int at) {
        return code(at) >>> 16;
    }

    /** The folded form of a sign or a plain letter or digit; 0 for the other kinds. */
    char folded(int at) {
        return (char) code(at);
    }

    boolean isSpace(int at) {
        return kind(at) == CharacterTable.SPACE;
    }

    boolean isDigit(int at) {
        return kind(at) == CharacterTable.DIGIT;
    }

    /** Whether a word of a script with spaces can start here. */
    boolean isAlphanumeric(int at) {
        return kind(at) >= CharacterTable.COMPLEX;
    }

    boolean isLetter(int at) {
        return isAlphanumeric(at) && !isDigit(at);
    }

    boolean isCapital(int at) {
        return UCharacter.isUUppercase(codePoint(at));
    }

    boolean isLowerCase(int at) {
        return UCharacter.isULowercase(codePoint(at));
    }

    /** Where the letters, digits and marks from here on end, in a script with spaces. */
    int lettersEnd(int start) {
        int end = start;
        while (kind(end) >= CharacterTable.MARK || kind(end) == CharacterTable.INVISIBLE) {
            end = after(end);
        }
        return end;
    }

    /** The same in a script without spaces, reading at most {@code most} characters. */
    int unspacedEnd(int start, int most) {
        int end = start;
        while (end - start < most && kind(end) >= CharacterTable.INVISIBLE && kind(end) <= CharacterTable.MARK) {
            end = after(end);
        }
        return end;
    }

    /** The first place from here on that is not invisible. */
    int visibleFrom(int at) {
        int visible = at;
        while (kind(visible) == CharacterTable.INVISIBLE) {
            visible = after(visible);
        }
        return visible;
    }

    /** The number of letters and digits, which decides whether a word counts as big. */
    int countAlphanumeric(int start, int end) {
        int count = 0;
        for (int at = start; at < end; at = after(at)) {
            if (isAlphanumeric(at) || kind(at) == CharacterTable.UNSPACED) {
                count++;
            }
        }
        return count;
    }

    /** The folded form of a word, with each {@link Dehyphenator#BREAK} kept. */
    CharSequence foldBroken(int start, int end) {
        var word = new StringBuilder();
        int from = start;
        for (int at = start; at < end; at++) {
            if (chars[at] == Dehyphenator.BREAK && isAlphanumeric(at + 1)) {
                word.append(fold(from, at)).append(Dehyphenator.BREAK);
                from = at + 1;
            }
        }
        return word.append(fold(from, end));
    }

    /** The folded form of a stretch of the text, valid until the next call. */
    CharSequence fold(int start, int end) {
        folded.setLength(0);
        boolean complete = true;
        for (int at = start; at < end; at = after(at)) {
            char plain = folded(at);
            if (plain != 0) {
                folded.append(plain);
            } else if (chars[at] == 'ß') {
                folded.append("ss");
            } else if (kind(at) != CharacterTable.INVISIBLE) {
                folded.appendCodePoint(codePoint(at));
                complete = false;
            }
        }
        if (complete) {
            return folded;
        }
        // Marks combine with the letter as it was written: I and a dot above is i, also in Turkish.
        folded.setLength(0);
        for (int at = start; at < end; at = after(at)) {
            folded.appendCodePoint(kind(at) == CharacterTable.SIGN && folded(at) != 0 ? folded(at) : codePoint(at));
        }
        return alphabet.folding.fold(folded);
    }
}
