package org.lexitally.engine.internal.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lexitally.engine.text.Profile;

/** What the tokenizer counts in a text. */
@SuppressWarnings("EnumOrdinal") // The ordinals only index an array that is never stored.
public final class TextCounts {
    private static final int LONGEST_SMALL_WORD = 6;

    private final int[] punctuation = new int[Punctuation.values().length];
    /** For each kind of sign, its index in {@link #punctuation}. */
    private final int[] counter;

    /** The same for each ASCII sign. */
    private final int[] counterOfAscii = new int[0x80];

    private final boolean longDashes;
    private int words;
    private int bigWords;
    private int sentences;
    private int wordsInEndedSentences;
    /** In LIWC2015 a match of several tokens is one word. This is the resulting change in the number of words. */
    private int correction;

    TextCounts(Profile profile) {
        List<Punctuation> kinds = Punctuation.countedBy(profile);
        counter = Stream.of(Punctuation.values())
                .mapToInt(kind -> (kinds.contains(kind) ? kind : Punctuation.OTHER).ordinal())
                .toArray();
        Arrays.setAll(counterOfAscii, c -> counter[Punctuation.of((char) c).ordinal()]);
        longDashes = kinds.contains(Punctuation.DASH);
    }

    public int words() {
        return words + correction;
    }

    /** Words of more than six letters or digits. */
    public int bigWords() {
        return bigWords;
    }

    /** Sentences that hold a word. */
    public int sentences() {
        return Math.max(sentencesRead(), Math.min(words(), 1));
    }

    private int sentencesRead() {
        return words > wordsInEndedSentences ? sentences + 1 : sentences;
    }

    public int count(Punctuation kind) {
        return punctuation[kind.ordinal()];
    }

    void clear() {
        Arrays.fill(punctuation, 0);
        words = 0;
        bigWords = 0;
        correction = 0;
        sentences = 0;
        wordsInEndedSentences = 0;
    }

    void addWord(int letters) {
        addWords(1, big(letters));
    }

    void addWords(int all, int big) {
        words += all;
        bigWords += big;
    }

    /** 1 for a big word and otherwise 0, with no branch. */
    static int big(int letters) {
        return (LONGEST_SMALL_WORD - letters) >>> 31;
    }

    /** Adds a word that was not read as one, or for -1 takes one away that was. */
    void correctWords(int by, int letters) {
        correction += by;
        bigWords += letters > LONGEST_SMALL_WORD ? by : 0;
    }

    void addSign(char sign) {
        if (sign < 0x80) {
            punctuation[counterOfAscii[sign]]++;
        } else {
            addSigns(sign, 1);
        }
    }

    /** Counts a folded sign. LIWC-22 does not count long dashes. An ellipsis is the three periods it stands for. */
    void addSigns(char sign, int times) {
        if (sign < '‒' || sign > '―' || longDashes) {
            punctuation[counter[Punctuation.of(sign).ordinal()]] += sign == '…' ? 3 * times : times;
        }
    }

    void addEmoji() {
        punctuation[Punctuation.EMOJI.ordinal()]++;
    }

    void endSentence() {
        sentences = sentencesRead();
        wordsInEndedSentences = words;
    }
}
