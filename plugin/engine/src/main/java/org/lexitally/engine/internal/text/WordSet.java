package org.lexitally.engine.internal.text;

import java.util.Arrays;
import java.util.BitSet;

/** A few folded words, looked up without making a string. */
final class WordSet {
    /** More characters than any of the words has, however its accents are written. */
    private static final int LONGEST = 12;

    private final String[] words;
    /** A bit for each word's hash of length, first and last letter. It rules out most other words before the search. */
    private final BitSet outlines = new BitSet();

    WordSet(String spaceSeparated, Folding folding) {
        words = Arrays.stream(spaceSeparated.split(" "))
                .filter(word -> !word.isEmpty())
                .map(folding::fold)
                .sorted()
                .toArray(String[]::new);
        Arrays.stream(words)
                .forEach(word -> outlines.set(outline(word.length(), word.charAt(0), word.charAt(word.length() - 1))));
    }

    private static int outline(int length, char first, char last) {
        return (length + 8 * first + 211 * last) & 4095;
    }

    /** Whether this stretch of the text folds to one of the words. */
    boolean contains(TextBuffer text, int start, int end) {
        if (end - start > LONGEST) {
            return false;
        }
        boolean ascii = true;
        for (int at = start; at < end; at++) {
            ascii &= text.chars[at] < 0x80;
        }
        if (ascii && !outlines.get(outline(end - start, text.folded(start), text.folded(end - 1)))) {
            return false;
        }
        return Arrays.binarySearch(words, text.fold(start, end), CharSequence::compare) >= 0;
    }
}
