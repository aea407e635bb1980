package org.lexitally.engine.text;

import java.util.Arrays;

/** What the tokenizer counts in a text, whatever the dictionary. */
@SuppressWarnings("EnumOrdinal") // The ordinals only index an array that is never stored.
public final class TextCounts {
    private static final int LONGEST_SMALL_WORD = 6;

    private final int[] punctuation = new int[Punctuation.values().length];
    private int words;
    private int bigWords;
    private int sentences;
    private int wordsInEndedSentences;

    TextCounts() {}

    public int words() {
        return words;
    }

    /** Words of more than six letters or digits. */
    public int bigWords() {
        return bigWords;
    }

    /** Sentences that hold a word. */
    public int sentences() {
        return words > wordsInEndedSentences ? sentences + 1 : sentences;
    }

    public int count(Punctuation kind) {
        return punctuation[kind.ordinal()];
    }

    void clear() {
        Arrays.fill(punctuation, 0);
        words = 0;
        bigWords = 0;
        sentences = 0;
        wordsInEndedSentences = 0;
    }

    void addWord(int letters) {
        words++;
        bigWords += (LONGEST_SMALL_WORD - letters) >>> 31;
    }

    /** Counts a folded sign. As in LIWC-22, dashes are not counted. An ellipsis is the three periods it stands for. */
    void addSign(char sign) {
        if (sign < '‒' || sign > '―') {
            punctuation[Punctuation.of(sign).ordinal()] += sign == '…' ? 3 : 1;
        }
    }

    void addEmoji() {
        punctuation[Punctuation.EMOJI.ordinal()]++;
    }

    void endSentence() {
        sentences = sentences();
        wordsInEndedSentences = words;
    }
}
