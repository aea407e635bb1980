package org.lexitally.engine.ops.score.sentiment;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;

/**
 * A text as VADER splits it: emoji become their descriptions, words are what stands between spaces, and a word loses the
 * ASCII punctuation around it unless two characters or fewer would remain. For one thread.
 */
final class VaderText {
    private static final int SPACE = 1;
    private static final int PUNCTUATION = 2;
    private static final int LOWER = 4;
    private static final int UPPER = 8;
    private static final int APOSTROPHE = 16;
    private static final int NOT_ASCII = 32;
    private static final int LONGEST_EMOTICON_CORE = 2;
    private static final byte[] ASCII = asciiKinds();

    VaderWord[] words = new VaderWord[64];

    /** For each word, whether it has capitals and no small letter. */
    boolean[] capitals = new boolean[64];

    int size;
    int inCapitals;
    int exclamationMarks;
    int questionMarks;

    /** The emoji so far for which the dictionary has no descriptions at all. */
    private final LongAdder undescribed;

    private final VaderLexicon lexicon;
    private char[] chars = new char[256];

    VaderText(VaderLexicon lexicon, LongAdder undescribed) {
        this.undescribed = undescribed;
        this.lexicon = lexicon;
    }

    void read(String text) {
        int length = load(text);
        int all = 0;
        for (int at = 0; at < length; at++) {
            all |= chars[at];
        }
        length = all < 0x80 ? length : load(described(text));
        size = 0;
        inCapitals = 0;
        exclamationMarks = 0;
        questionMarks = 0;
        for (int at = 0; at < length; ) {
            at = word(at) + 1;
        }
    }

    /** A space follows the text. */
    private int load(String text) {
        if (text.length() >= chars.length) {
            chars = new char[text.length() + text.length() / 2 + 1];
        }
        text.getChars(0, text.length(), chars, 0);
        chars[text.length()] = ' ';
        return text.length();
    }

    /** Also makes every kind of space a plain one. No space follows a description, as in VADER. */
    private String described(String text) {
        var described = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            String description = c < 0x80 ? null : lexicon.description(c);
            if (description != null) {
                described.append(' ').append(description);
            } else {
                described.appendCodePoint(c >= 0x80 && UCharacter.isUWhiteSpace(c) ? ' ' : c);
                if (c > 0x2000 && !lexicon.describesEmoji() && isEmoji(c)) {
                    undescribed.increment();
                }
            }
        }
        return described.toString();
    }

    private static boolean isEmoji(int c) {
        return c != '™' && UCharacter.hasBinaryProperty(c, UProperty.EXTENDED_PICTOGRAPHIC);
    }

    /** Takes the word that starts here, if one does, and returns where it ends. ASCII is put in lower case on the way. */
    private int word(int start) {
        int kinds = 0;
        int hash = 0;
        int end = start;
        for (int kind = kind(end); kind != SPACE; kind = kind(++end)) {
            kinds |= kind;
            chars[end] |= (char) ((kind & UPPER) << 2);
            hash = 31 * hash + chars[end];
        }
        if (end == start) {
            return end;
        }
        if ((kinds & (PUNCTUATION | NOT_ASCII)) == 0) {
            add(lexicon.find(chars, start, end, hash), kinds);
        } else {
            punctuated(start, end, kinds);
        }
        return end;
    }

    private int kind(int at) {
        return chars[at] < 0x80 ? ASCII[chars[at]] : NOT_ASCII;
    }

    private void punctuated(int start, int end, int kinds) {
        for (int at = start; at < end; at++) {
            exclamationMarks += chars[at] == '!' ? 1 : 0;
            questionMarks += chars[at] == '?' ? 1 : 0;
        }
        int from = start;
        int to = end;
        while (from < to && (kind(from) & PUNCTUATION) != 0) {
            from++;
        }
        while (to > from && (kind(to - 1) & PUNCTUATION) != 0) {
            to--;
        }
        boolean ascii = (kinds & NOT_ASCII) == 0;
        if ((ascii ? to - from : Character.codePointCount(chars, from, to - from)) <= LONGEST_EMOTICON_CORE) {
            from = start;
            to = end;
        }
        if (ascii) {
            add(find(chars, from, to, kinds), kinds);
            return;
        }
        var word = new String(chars, from, to - from);
        char[] lower = UCharacter.toLowerCase(Locale.ROOT, word).toCharArray();
        // The ASCII letters have lost their case, which the kinds already hold.
        int cases =
                word.codePoints().filter(c -> c >= 0x80).map(VaderText::caseOf).reduce(kinds, (a, b) -> a | b);
        add(find(lower, 0, lower.length, kinds), cases);
    }

    private static int caseOf(int c) {
        return UCharacter.isULowercase(c) || UCharacter.isTitleCase(c) ? LOWER : UCharacter.isUUppercase(c) ? UPPER : 0;
    }

    private @Nullable VaderWord find(char[] lower, int from, int to, int kinds) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = 31 * hash + lower[at];
        }
        VaderWord word = lexicon.find(lower, from, to, hash);
        for (int at = from + 1; word == null && (kinds & APOSTROPHE) != 0 && at + 1 < to; at++) {
            word = lower[at] == '\'' && lower[at - 1] == 'n' && lower[at + 1] == 't' ? VaderWord.CONTRACTION : null;
        }
        return word;
    }

    private void add(@Nullable VaderWord word, int kinds) {
        if (size == words.length) {
            Cancel.check();
            words = Arrays.copyOf(words, 2 * size);
            capitals = Arrays.copyOf(capitals, 2 * size);
        }
        capitals[size] = (kinds & (UPPER | LOWER)) == UPPER;
        inCapitals += capitals[size] ? 1 : 0;
        words[size++] = word == null ? VaderWord.UNKNOWN : word;
    }

    private static byte[] asciiKinds() {
        byte[] kinds = new byte[0x80];
        for (char c = 0; c < kinds.length; c++) {
            boolean sign = c > ' ' && c < 0x7f && !Character.isLetterOrDigit(c);
            kinds[c] = (byte) (Character.isWhitespace(c) ? SPACE : sign ? PUNCTUATION : caseOf(c));
        }
        kinds['\''] |= APOSTROPHE;
        return kinds;
    }
}
