package org.lexitally.engine.text;

import java.util.Arrays;

/** A few folded words, looked up without making a string. */
final class WordSet {
    private final String[] words;
    private final int longest;

    WordSet(String spaceSeparated, Folding folding) {
        words = Arrays.stream(spaceSeparated.split(" "))
                .filter(word -> !word.isEmpty())
                .map(folding::fold)
                .sorted()
                .toArray(String[]::new);
        longest = Arrays.stream(words).mapToInt(String::length).max().orElse(0);
    }

    boolean contains(CharSequence word) {
        return word.length() <= longest && Arrays.binarySearch(words, word, CharSequence::compare) >= 0;
    }
}
