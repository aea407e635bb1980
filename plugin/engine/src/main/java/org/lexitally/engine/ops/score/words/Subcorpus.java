package org.lexitally.engine.ops.score.words;

import java.util.Set;
import java.util.stream.LongStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.text.TextSplitter;

/** The texts of one language: how they are split, and how many words each group has. */
final class Subcorpus {
    /** The language's tag, what the user wrote where that is no language, or an empty string. */
    final String language;

    private final TextSplitter splitter;
    private final Set<String> stopWords;
    private final long[] wordsByGroup = new long[TextGroups.MOST];

    /** The latest words, from the newest back. */
    private final String[] recent;

    /** The character before each of them. */
    private final char[] gaps;
    /** The hash of the phrase that starts at each of them and ends at the newest. */
    private final long[] hashes;

    /** Takes each word, and each phrase that ends with it. */
    interface Listener {
        void found(int words, long hash);
    }

    Subcorpus(String language, TextSplitter splitter, Set<String> stopWords, int longestPhrase) {
        this.language = language;
        this.splitter = splitter;
        this.stopWords = stopWords;
        recent = new String[longestPhrase];
        gaps = new char[longestPhrase];
        hashes = new long[longestPhrase];
    }

    /**
     * Returns the number of words. Punctuation, an emoji or a stop word ends a phrase. An apostrophe or a hyphen within
     * what is written as one word does not, so that the French <i>crise d'angoisse</i> is found.
     */
    int scan(String text, Listener listener) {
        long start = CountSketch.hash(language);
        int words = 0;
        int run = 0;
        int wordEnd = -1;
        char gap = ' ';
        for (splitter.read(text); splitter.nextToken(); ) {
            String token = splitter.folded();
            if (!splitter.isWord() || stopWords.contains(token)) {
                boolean joins = (token.equals("'") || token.equals("-")) && splitter.start() == wordEnd;
                gap = joins ? token.charAt(0) : ' ';
                run = joins ? run : 0;
                continue;
            }
            Cancel.check();
            words++;
            run = gap != ' ' && splitter.start() > wordEnd + 1 ? 1 : Math.min(run + 1, recent.length);
            remember(token, gap, run);
            wordEnd = splitter.end();
            gap = ' ';
            long hash = CountSketch.hash(token);
            for (int back = run - 1; back >= 0; back--) {
                hashes[back] = CountSketch.extend(back == 0 ? start : hashes[back - 1], hash);
                listener.found(back + 1, hashes[back]);
            }
        }
        return words;
    }

    private void remember(String word, char gap, int run) {
        System.arraycopy(recent, 0, recent, 1, run - 1);
        System.arraycopy(gaps, 0, gaps, 1, run - 1);
        recent[0] = word;
        gaps[0] = gap;
    }

    /** The key of the term that the listener is being told. */
    String latest(int words) {
        return words == 1 ? recent[0] : recent[words - 1] + CountedTerm.CUT + gaps[words - 2] + latest(words - 1);
    }

    void addWords(int group, int words) {
        wordsByGroup[group] += words;
    }

    long words(int group) {
        return wordsByGroup[group];
    }

    long words() {
        return LongStream.of(wordsByGroup).sum();
    }
}
