package org.lexitally.engine.internal.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;

/**
 * Finds emoticons and emoji, which can match but are not words. Only the common emoticons are one token, so that
 * their letters stay out of the word count. A dictionary's rarer ones match as a run of signs.
 */
final class Emoticons {
    private static final String EYES = ":;=";
    private static final String NOSES = "-^o";
    private static final String MOUTHS = ")(][}{/\\|*$@";
    private static final String LETTER_MOUTHS = "dposx";
    /** Letters and digits that are eyes only before a nose, as in {@code 8-)}. */
    private static final String LETTER_EYES = "8bx";
    /** The eyes of upright faces, such as {@code T_T} and {@code ^_^}. */
    private static final String UPRIGHT_EYES = "o0txu^-><;*@";

    private static final char JOINER = '\u200d';
    private static final char KEYCAP = '\u20e3';

    private final TextBuffer text;
    private final StringBuilder folded = new StringBuilder();

    Emoticons(TextBuffer text) {
        this.text = text;
    }

    /** Where the emoticon that starts here ends, or {@code start} if there is none. */
    int emoticonEnd(int start) {
        char first = text.folded(start);
        boolean free = !text.isAlphanumeric(start - 1);
        int end = start;
        if (free && isUpright(start)) {
            end = start + 3;
        } else if (text.isAlphanumeric(start)) {
            end = free ? letteredEnd(start) : start;
        } else if (EYES.indexOf(first) >= 0) {
            end = mouthEnd(text.folded(start + 1) == '\'' ? start + 2 : start + 1, free || first == ':', free);
        } else if (first == '<' && (free || (text.isLetter(start - 1) && text.isLetter(start - 2)))) {
            // After a number or a single letter, it is a comparison: p<3.
            int three = text.folded(start + 1) == '/' ? start + 2 : start + 1;
            end = text.folded(three) == '3' ? three + 1 : start;
        } else if ((first == '(' || first == ')') && text.isSpace(start - 1)) {
            int eyes = text.folded(start + 1) == '-' ? start + 2 : start + 1;
            end = EYES.indexOf(text.folded(eyes)) >= 0 && text.isSpace(eyes + 1) ? eyes + 1 : start;
        }
        return end <= start || opensWord(end) ? start : end;
    }

    private boolean isUpright(int start) {
        char mouth = text.folded(start + 1);
        if (mouth != '_' && mouth != '.') {
            return false;
        }
        char left = text.folded(start);
        char right = text.folded(start + 2);
        boolean pair = left == right || (left == '>' && right == '<') || (left == 'o' && right == '0');
        // With a period they are mostly numbers and initials.
        return pair && (mouth == '_' ? UPRIGHT_EYES : "o^>").indexOf(left) >= 0 && !text.isAlphanumeric(start + 3);
    }

    /** An emoticon that starts with a letter or a digit: its eyes, or the halo of {@code O:)}. */
    private int letteredEnd(int start) {
        char first = text.folded(start);
        char second = text.folded(start + 1);
        if (LETTER_EYES.indexOf(first) >= 0 && second == '-') {
            // B-D is more likely a range, and a slash or a star may be arithmetic.
            String mouths = first == 'b' ? ")(|" : ")(|dp";
            return mouths.indexOf(text.folded(start + 2)) >= 0 && isMouth(start + 2, true, false) ? start + 3 : start;
        }
        return first == 'o' && second == ':' && text.folded(mouthEnd(start + 2, false, false) - 1) == ')'
                ? mouthEnd(start + 2, false, false)
                : start;
    }

    /** Where the repeats of an emoticon's last letter end, as in :DDD. They are not part of its form. */
    int repeatsEnd(int emoticonEnd) {
        int end = emoticonEnd;
        while (text.isAlphanumeric(end) && text.folded(end) == text.folded(emoticonEnd - 1)) {
            end++;
        }
        // Two threes are more likely an age or a size.
        return text.isDigit(emoticonEnd) && end == emoticonEnd + 1 ? emoticonEnd : end;
    }

    /** Whether the letter or digit that would end an emoticon here rather starts a word or a number. */
    private boolean opensWord(int emoticonEnd) {
        if (!text.isAlphanumeric(emoticonEnd - 1)) {
            return false;
        }
        int end = repeatsEnd(emoticonEnd);
        boolean joined = text.isDigit(end - 1)
                ? !text.isSpace(end) && text.isDigit(end + 1)
                : "'-_.".indexOf(text.folded(end)) >= 0 && text.isAlphanumeric(end + 1);
        return joined || text.isAlphanumeric(end) || text.kind(end) == CharacterTable.MARK;
    }

    private int mouthEnd(int at, boolean letters, boolean digits) {
        if (NOSES.indexOf(text.folded(at)) >= 0 && isMouth(at + 1, letters, false)) {
            return at + 2;
        }
        return isMouth(at, letters, digits && text.folded(at - 1) == ':') ? at + 1 : -1;
    }

    private boolean isMouth(int at, boolean letters, boolean digits) {
        char mouth = text.folded(at);
        // Before a word, an opening bracket or a slash belongs to that word: "two kinds:(a)".
        boolean sign = MOUTHS.indexOf(mouth) >= 0 && (mouth == ')' || !text.isAlphanumeric(at + 1));
        return sign || (letters && LETTER_MOUTHS.indexOf(mouth) >= 0) || (digits && mouth == '3');
    }

    /** Where the keycap emoji that starts here ends, or {@code start} if there is none. */
    int keycapEnd(int start) {
        int at = text.visibleFrom(start + 1);
        return text.codePoint(at) == KEYCAP ? at + 1 : start;
    }

    /** Where the emoji that starts here ends: a flag, or pictures with their modifiers and the joiners between. */
    int emojiEnd(int start) {
        int end = text.after(start);
        if (is(start, UProperty.REGIONAL_INDICATOR) && is(end, UProperty.REGIONAL_INDICATOR)) {
            end = text.after(end);
        }
        while (text.kind(end) == CharacterTable.INVISIBLE
                || is(end, UProperty.EMOJI_MODIFIER)
                || (text.chars[end - 1] == JOINER && text.kind(end) == CharacterTable.EMOJI)) {
            end = text.after(end);
        }
        return end;
    }

    /** The emoji without its skin tone, gender sign and presentation marks. The tags that name a region's flag stay. */
    CharSequence foldEmoji(int start, int end) {
        folded.setLength(0);
        for (int at = start; at < end; at = text.after(at)) {
            boolean gender = text.codePoint(at) == '♀' || text.codePoint(at) == '♂';
            boolean shown = text.kind(at) != CharacterTable.INVISIBLE && !is(at, UProperty.EMOJI_MODIFIER) && !gender;
            if (at == start || shown || (text.codePoint(at) >= 0xe0020 && text.codePoint(at) <= 0xe007f)) {
                folded.appendCodePoint(text.codePoint(at));
            }
        }
        return folded;
    }

    private boolean is(int at, int property) {
        return UCharacter.hasBinaryProperty(text.codePoint(at), property);
    }
}
