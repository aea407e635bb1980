package org.lexitally.engine.ops.score.words;

/** A word or phrase of one language, with its exact counts. Without a group column, all texts are group 0. */
final class CountedTerm {
    /** In a key, this stands before the one character between two words. A word may itself hold a space, as 10 000 does. */
    static final String CUT = "\n";

    /** The folded text, with each {@link #CUT}. */
    final String key;

    final int words;
    /** What the first pass knew of its count. */
    final int atMost;

    /** For each group, its count and then its number of texts. */
    private final int[] byGroup;

    private int count;
    private int texts;
    private long lastText = -1;

    CountedTerm(String key, int words, int atMost, int groups) {
        this.key = key;
        this.words = words;
        this.atMost = atMost;
        byGroup = new int[2 * groups];
    }

    /** Counts one use. All uses in a text come before those in the next. */
    void add(long textNumber, int group) {
        count = Math.incrementExact(count);
        byGroup[2 * group]++;
        if (textNumber != lastText) {
            lastText = textNumber;
            texts++;
            byGroup[2 * group + 1]++;
        }
    }

    String text() {
        return key.replace(CUT, "");
    }

    int count() {
        return count;
    }

    int count(int group) {
        return byGroup[2 * group];
    }

    int texts() {
        return texts;
    }

    int texts(int group) {
        return byGroup[2 * group + 1];
    }

    boolean isPhrase() {
        return words > 1;
    }
}
