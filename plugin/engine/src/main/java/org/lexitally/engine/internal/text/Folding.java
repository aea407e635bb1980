package org.lexitally.engine.internal.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.DecompositionType;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import java.util.regex.Pattern;

/**
 * Makes the spellings of one word equal: case, Unicode composition, width and ligatures, invisible marks, the
 * cedilla and comma forms of ș and ț, Russian ё and stress marks, and Arabic vowel marks and the
 * spellings of alef, ta marbuta, yeh and kaf. Accents go only if the user asks.
 */
public final class Folding {
    private static final Normalizer2 COMPOSED = Normalizer2.getNFCInstance();
    private static final Normalizer2 DECOMPOSED = Normalizer2.getNFDInstance();
    private static final Normalizer2 CASELESS = Normalizer2.getNFKCCasefoldInstance();
    /** On one letter, as in Unicode's stream-safe text. Putting more in order would take quadratic time. */
    private static final int MOST_MARKS = 30;

    private static final int LAST_LATIN_OR_GREEK = 0x3ff;

    private static final char ACUTE = '\u0301';
    private static final Pattern STRESS = Pattern.compile("(?<=[а-яіїє])" + ACUTE);

    private final boolean turkic;
    private final boolean ignoreAccents;

    Folding(boolean turkic, boolean ignoreAccents) {
        this.turkic = turkic;
        this.ignoreAccents = ignoreAccents;
    }

    boolean ignoresAccents() {
        return ignoreAccents;
    }

    /** A name, such as a category's, in a form that is the same whatever its case and Unicode composition. */
    public static String caseless(String name) {
        return CASELESS.normalize(name);
    }

    /** A label in one form, whether its accents were typed as part of their letters or after them. */
    public static String composed(String label) {
        return COMPOSED.normalize(label);
    }

    /** Removes the accents of Latin and Greek letters. In other scripts such marks make letters of their own (й). */
    public static String withoutAccents(CharSequence text) {
        var bare = new StringBuilder();
        for (char c : DECOMPOSED.normalize(text).toCharArray()) {
            boolean accent = c >= 0x300 && c <= 0x36f;
            if (!accent || bare.isEmpty() || bare.charAt(bare.length() - 1) > LAST_LATIN_OR_GREEK) {
                bare.append(c);
            }
        }
        return COMPOSED.normalize(bare);
    }

    /** The definition of folding. {@link CharacterTable} holds its results for single characters. */
    String fold(CharSequence word) {
        var visible = new StringBuilder();
        int marks = 0;
        for (int c : word.codePoints().filter(each -> !isInvisible(each)).toArray()) {
            marks = standsAlone(c) ? 0 : marks + 1;
            if (marks <= MOST_MARKS) {
                visible.appendCodePoint(c);
            }
        }
        var folded = new StringBuilder();
        COMPOSED.normalize(visible).codePoints().forEach(c -> folded.append(foldCase(c)));
        String united = COMPOSED.normalize(folded)
                .replace('ё', 'е')
                .replace('ţ', 'ț')
                .replace("œ", "oe")
                .replace('ٱ', 'ا')
                .replace('أ', 'ا')
                .replace('إ', 'ا')
                .replace('آ', 'ا')
                .replace('ة', 'ه')
                .replace('ى', 'ي')
                .replace('ی', 'ي')
                .replace('ک', 'ك');
        united = united.indexOf(ACUTE) < 0 ? united : STRESS.matcher(united).replaceAll("");
        united = turkic ? united.replace('ș', 'ş') : united.replace('ş', 'ș');
        return ignoreAccents ? withoutAccents(united) : united;
    }

    private String foldCase(int c) {
        if (c == 'İ' || (c == 'I' && turkic)) {
            return c == 'I' ? "ı" : "i";
        }
        // Raised letters stay, or the Portuguese abbreviation nº would become the preposition no.
        int form = UCharacter.getIntPropertyValue(c, UProperty.DECOMPOSITION_TYPE);
        boolean raised = form == DecompositionType.SUPER || form == DecompositionType.SUB;
        return raised ? Character.toString(c) : CASELESS.normalize(Character.toString(c));
    }

    /** Soft hyphens, joiners and direction marks, and the Arabic tatweel and vowel marks, which writers may omit. */
    static boolean isInvisible(int c) {
        return c == 0x640
                || (c >= 0x610 && c <= 0x61a)
                || (c >= 0x64b && c <= 0x652)
                || (c >= 0x656 && c <= 0x65e)
                || c == 0x670
                || (c >= 0x6d6 && c <= 0x6ed && c != 0x6dd && c != 0x6de && c != 0x6e9)
                || UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
    }

    /** Whether the character never combines with, or is reordered around, the one before it. */
    static boolean standsAlone(int c) {
        return CASELESS.hasBoundaryBefore(c) && COMPOSED.hasBoundaryBefore(c);
    }
}
