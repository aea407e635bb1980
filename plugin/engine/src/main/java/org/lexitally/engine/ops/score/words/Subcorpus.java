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

    /** The latest words, from the newest back, and the hashes of the phrases that start at each and end at the newest. */
    private final String[] recent;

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
        hashes = new long[longestPhrase];
    }

    /** Returns the number of words. Any punctuation, emoji or stop word ends a phrase. */
    int scan(String text, Listener listener) {
        long start = CountSketch.hash(language);
        int words = 0;
        int run = 0;
        for (splitter.read(text); splitter.nextToken(); ) {
            String word = splitter.isWord() ? splitter.folded() : null;
            if (word == null || stopWords.contains(word)) {
                run = 0;
                continue;
            }
            Cancel.check();
            words++;
            run = Math.min(run + 1, recent.length);
            System.arraycopy(recent, 0, recent, 1, run - 1);
            recent[0] = word;
            long hash = CountSketch.hash(word);
            for (int back = run - 1; back >= 0; back--) {
                hashes[back] = CountSketch.extend(back == 0 ? start : hashes[back - 1], hash);
                listener.found(back + 1, hashes[back]);
            }
        }
        return words;
    }

    /** The text of what the listener is being told. */
    String latest(int words) {
        return words == 1 ? recent[0] : recent[words - 1] + " " + latest(words - 1);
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
