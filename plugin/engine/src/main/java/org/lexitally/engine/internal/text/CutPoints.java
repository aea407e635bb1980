package org.lexitally.engine.internal.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UScript;

/** Where to cut a text between two words, so that each sign stays with the word that it belongs to. */
public final class CutPoints {
    private static final String LINE_BREAKS = "\n\r\u000b\f\u0085\u2028\u2029";
    private static final String JOINERS = "-‐‑'’ʼ_";
    private static final String OPENERS = "¿¡«“‘‹•#@";

    private CutPoints() {}

    public static boolean isLineBreak(char c) {
        return (c < ' ' || c > '~') && LINE_BREAKS.indexOf(c) >= 0;
    }

    /** A byte order mark or a zero-width space is as empty as a space. */
    public static boolean isBlank(char c) {
        return UCharacter.isUWhiteSpace(c) || c == '\ufeff' || c == '\u200b';
    }

    /** The first offset from {@code from} on that is not blank, or {@code to}. */
    public static int afterBlanks(String text, int from, int to) {
        int at = from;
        while (at < to && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The offset after the last character before {@code to} that is not blank, or {@code from}. */
    public static int beforeBlanks(String text, int from, int to) {
        int at = to;
        while (at > from && isBlank(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    /** Whether this word is written as one with the word before it, as in {@code l'eau} or {@code dá-me}. */
    public static boolean isJoined(WordOffsets words, int word) {
        int gap = words.end(word - 1);
        String text = words.text();
        if (words.start(word) <= gap) {
            return isSpaced(text.codePointBefore(gap)) && isSpaced(text.codePointAt(words.start(word)));
        }
        return words.start(word) == gap + 1 && JOINERS.indexOf(text.charAt(gap)) >= 0;
    }

    private static boolean isSpaced(int c) {
        return !UScript.breaksBetweenLetters(UScript.getScript(c)) && c != 'ー';
    }

    /**
     * The cut before this word: at the last line break since the word before, else at the last space. Opening signs go
     * with the word after them, also where a space follows them, as it does a French {@code «} or a dialogue's dash.
     */
    public static int before(WordOffsets words, int word) {
        String text = words.text();
        int first = words.end(word - 1);
        int space = -1;
        String gap = text.substring(first, words.start(word));
        int firstTag = gap.indexOf('<');
        for (int at = words.start(word) - 1; at >= first; at--) {
            if (text.charAt(at) == '>' && firstTag >= 0 && firstTag < at - first) {
                // The halves of an HTML tag would be read as words.
                at = first + gap.lastIndexOf('<', at - first);
            }
            if (isLineBreak(text.charAt(at))) {
                return at;
            }
            space = space < 0 && isBlank(text.charAt(at)) ? at : space;
        }
        int cut = space < 0 ? words.start(word) : space;
        for (int at = cut - 1; at >= first; at--) {
            char c = text.charAt(at);
            if (!isBlank(c) && !opens(c) && !(space >= 0 && isDash(c))) {
                break;
            }
            cut = space < 0 || isBlank(c) ? at : cut;
        }
        return cut;
    }

    private static boolean opens(char c) {
        return UCharacter.getType(c) == UCharacterCategory.START_PUNCTUATION || OPENERS.indexOf(c) >= 0;
    }

    private static boolean isDash(char c) {
        return UCharacter.getType(c) == UCharacterCategory.DASH_PUNCTUATION;
    }
}
