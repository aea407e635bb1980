package org.lexitally.engine.internal.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;
import java.util.List;

/**
 * The kind and the folded form of each character, looked up in one table so that the tokenizer calls ICU once for a
 * character and not once for each use of it. A code is {@code kind << 16 | folded}.
 */
final class CharacterTable {
    /** Not yet looked up, or never kept in the table: half of a surrogate pair, and the wildcards. */
    static final int UNKNOWN = 0;

    static final int SPACE = 1;
    /** Punctuation or a symbol. Its folded form is the ASCII mark that it stands for, where there is one. */
    static final int SIGN = 2;

    static final int EMOJI = 3;
    static final int INVISIBLE = 4;
    /** A letter of a script that is written without spaces, such as Chinese or Thai. */
    static final int UNSPACED = 5;
    /** A combining mark, or a Hangul letter that combines like one. */
    static final int MARK = 6;
    /** A letter that does not fold to one character by itself, such as ß. */
    static final int COMPLEX = 7;

    static final int DIGIT = 8;
    static final int LETTER = 9;

    /** Codes from here up are digits and letters whose folded form is in the code. */
    static final int PLAIN = DIGIT << 16;

    static final int SPACE_CODE = SPACE << 16 | ' ';

    private static final String APOSTROPHES = "’‘ʼ´`′‛";
    private static final String QUOTES = "“”„‟«»";
    private static final String HYPHENS = "‐‑";
    private static final List<CharacterTable> ALL = List.of(
            new CharacterTable(false, false),
            new CharacterTable(false, true),
            new CharacterTable(true, false),
            new CharacterTable(true, true));

    /** Filled on first use. Threads may race, since each writes the same whole value. */
    final int[] codes = new int[Character.MAX_VALUE + 1];

    final Folding folding;

    private CharacterTable(boolean turkic, boolean ignoreAccents) {
        folding = new Folding(turkic, ignoreAccents);
    }

    static CharacterTable of(boolean turkic, boolean ignoreAccents) {
        return ALL.get((turkic ? 2 : 0) + (ignoreAccents ? 1 : 0));
    }

    int code(int c) {
        if (c >= TextBuffer.ANY_ONE || Character.isSurrogate((char) c)) {
            return classify(c);
        }
        int code = codes[c];
        if (code == UNKNOWN) {
            code = classify(c);
            codes[c] = code;
        }
        return code;
    }

    private int classify(int c) {
        int type = UCharacter.getType(c);
        if (UCharacter.isUWhiteSpace(c) || type == UCharacterCategory.CONTROL || type == UCharacterCategory.SURROGATE) {
            return SPACE_CODE;
        }
        if (Folding.isInvisible(c)) {
            return INVISIBLE << 16;
        }
        if (UCharacter.hasBinaryProperty(c, UProperty.EXTENDED_PICTOGRAPHIC)
                || UCharacter.hasBinaryProperty(c, UProperty.REGIONAL_INDICATOR)
                || UCharacter.hasBinaryProperty(c, UProperty.EMOJI_MODIFIER)) {
            return EMOJI << 16;
        }
        if (APOSTROPHES.indexOf(c) >= 0) {
            return SIGN << 16 | '\'';
        }
        if (QUOTES.indexOf(c) >= 0 || HYPHENS.indexOf(c) >= 0) {
            return SIGN << 16 | (QUOTES.indexOf(c) >= 0 ? '"' : '-');
        }
        if (UCharacter.getIntPropertyValue(c, UProperty.DECOMPOSITION_TYPE) == UCharacter.DecompositionType.FRACTION) {
            // LIWC-22 counts no word for ½.
            return SIGN << 16 | c;
        }
        String folded = folding.fold(Character.toString(c));
        boolean single = c < codes.length && folded.length() == 1;
        return switch (type) {
            case UCharacterCategory.NON_SPACING_MARK,
                    UCharacterCategory.COMBINING_SPACING_MARK,
                    UCharacterCategory.ENCLOSING_MARK -> MARK << 16;
            case UCharacterCategory.DECIMAL_DIGIT_NUMBER -> single ? DIGIT << 16 | folded.charAt(0) : COMPLEX << 16;
            case UCharacterCategory.UPPERCASE_LETTER,
                    UCharacterCategory.LOWERCASE_LETTER,
                    UCharacterCategory.TITLECASE_LETTER,
                    UCharacterCategory.MODIFIER_LETTER,
                    UCharacterCategory.OTHER_LETTER,
                    UCharacterCategory.LETTER_NUMBER,
                    UCharacterCategory.OTHER_NUMBER -> {
                if (isUnspaced(c)) {
                    yield UNSPACED << 16;
                }
                if (!Folding.standsAlone(c)) {
                    yield MARK << 16;
                }
                yield single ? LETTER << 16 | folded.charAt(0) : COMPLEX << 16;
            }
            default -> SIGN << 16 | (single && folded.charAt(0) < 0x80 ? folded.charAt(0) : c < codes.length ? c : 0);
        };
    }

    static boolean isUnspaced(int c) {
        boolean kana = (c >= 0x3040 && c <= 0x30ff) || (c >= 0x31f0 && c <= 0x31ff) || (c >= 0xff66 && c <= 0xff9f);
        return kana
                || c == '々'
                || UCharacter.hasBinaryProperty(c, UProperty.IDEOGRAPHIC)
                || UCharacter.getIntPropertyValue(c, UProperty.LINE_BREAK) == UCharacter.LineBreak.COMPLEX_CONTEXT;
    }
}
