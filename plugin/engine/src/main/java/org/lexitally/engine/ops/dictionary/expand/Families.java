package org.lexitally.engine.ops.dictionary.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.StopLists;
import org.lexitally.engine.text.StopWords;

/**
 * The words of a corpus, grouped by their stems. The forms of a word share their evidence, of which a small corpus has
 * little. Families are numbered by falling count, and the rarest are left out.
 */
final class Families {
    static final int NONE = -1;

    /** This bounds the work on a large corpus. The families of seeds and rejected words are kept beyond it. */
    private static final int MOST = 50_000;

    private final List<Family> list = new ArrayList<>();
    private final int[] ofWord;
    private final boolean[] isStopWord;

    /** @param words by falling count */
    record Family(String stem, List<Word> words, int count) {}

    Families(Corpus corpus, Set<Word> rejected) {
        Optional<Stemmer> stemmer = Stemmer.of(corpus.language);
        Set<String> stopWords = StopLists.folded(StopWords.BUILT_IN, corpus.language, corpus.rules, warning -> {});
        isStopWord = new boolean[corpus.words.size()];
        Map<String, List<Word>> byStem = new HashMap<>();
        for (Word word : corpus.words) {
            Cancel.check();
            isStopWord[word.number] = stopWords.contains(word.folded);
            // A stemmer would join stop words to others, as "on" to "one" or "will" to "willing".
            String stem = word.isWord && !isStopWord[word.number] && stemmer.isPresent()
                    ? stemmer.get().stem(word.folded)
                    : word.folded + " ";
            byStem.computeIfAbsent(stem, any -> new ArrayList<>(1)).add(word);
        }
        List<Family> all = new ArrayList<>();
        byStem.forEach((stem, words) -> {
            words.sort(Comparator.<Word>comparingInt(word -> -word.count).thenComparing(word -> word.folded));
            all.add(new Family(
                    stem.strip(),
                    words,
                    words.stream().mapToInt(word -> word.count).sum()));
        });
        all.sort(Comparator.<Family>comparingInt(family -> -family.count)
                .thenComparing(family -> family.words.get(0).folded));
        ofWord = new int[corpus.words.size()];
        Arrays.fill(ofWord, NONE);
        for (Family family : all) {
            if (list.size() < MOST
                    || family.words.stream().anyMatch(word -> !word.seedOf.isEmpty() || rejected.contains(word))) {
                family.words.forEach(word -> ofWord[word.number] = list.size());
                list.add(family);
            }
        }
    }

    int size() {
        return list.size();
    }

    Family get(int family) {
        return list.get(family);
    }

    /** The family of the word with this number, or {@link #NONE}. */
    int of(int word) {
        return ofWord[word];
    }

    boolean isStopWord(int word) {
        return isStopWord[word];
    }
}
