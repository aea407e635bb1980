package org.lexitally.engine.internal.text;

import java.util.Arrays;

/** Divides a text into parts with equal numbers of words. Words that are written as one stay in one part. */
public final class EqualParts {
    private EqualParts() {}

    /**
     * The index of each part's first word, and then the number of words. So part {@code i} ends where part {@code i + 1}
     * starts, and is empty where the two are equal.
     */
    public static int[] firstWords(WordOffsets words, int parts) {
        int[] first = new int[parts + 1];
        int part = 0;
        for (int word = 1; word < words.size(); word++) {
            long partOfWord = (long) word * parts / words.size();
            if (partOfWord > part && !CutPoints.isJoined(words, word)) {
                while (part < partOfWord) {
                    first[++part] = word;
                }
            }
        }
        Arrays.fill(first, part + 1, first.length, words.size());
        return first;
    }
}
