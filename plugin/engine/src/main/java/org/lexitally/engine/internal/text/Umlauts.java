package org.lexitally.engine.internal.text;

/**
 * German typed with ae, oe and ue for ä, ö and ü. Such a word is compared in both spellings, and is never changed. So
 * {@code aktuell} still matches itself, and its second spelling {@code aktüll} does no harm, since no entry has it.
 */
final class Umlauts {
    private static final String VOWELS = "aou";
    private static final String UMLAUTS = "äöü";

    private Umlauts() {}

    static boolean areSpeltOut(CharSequence folded) {
        for (int i = 1; i < folded.length(); i++) {
            if (folded.charAt(i) == 'e' && isSpeltOut(folded, i - 1)) {
                return true;
            }
        }
        return false;
    }

    static String restored(CharSequence folded, Folding folding) {
        var restored = new StringBuilder();
        for (int i = 0; i < folded.length(); i++) {
            restored.append(
                    isSpeltOut(folded, i) ? UMLAUTS.charAt(VOWELS.indexOf(folded.charAt(i++))) : folded.charAt(i));
        }
        return folding.ignoresAccents() ? Folding.withoutAccents(restored) : restored.toString();
    }

    static String speltOut(String folded) {
        return folded.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue");
    }

    /** The u of {@code Feuer}, {@code Bauer} and {@code Quelle} belongs to the letter before it, and {@code tue*} is not {@code tü*}. */
    private static boolean isSpeltOut(CharSequence folded, int at) {
        if (at + 1 >= folded.length() || folded.charAt(at + 1) != 'e' || VOWELS.indexOf(folded.charAt(at)) < 0) {
            return false;
        }
        boolean bound = folded.charAt(at) == 'u' && at > 0 && "aäeq".indexOf(folded.charAt(at - 1)) >= 0;
        return !bound && !(at + 2 < folded.length() && folded.charAt(at + 2) == TextBuffer.WILDCARD);
    }
}
