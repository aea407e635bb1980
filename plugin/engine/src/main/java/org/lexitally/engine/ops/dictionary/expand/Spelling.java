package org.lexitally.engine.ops.dictionary.expand;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.math.SparseVector;

/** What the letters of words say about their kinship. */
final class Spelling {
    private static final int SHORTEST_RUN = 3;
    private static final int LONGEST_RUN = 5;

    /** A shorter word stands in too many others by chance. */
    static final int SHORTEST_PART = 4;

    /** A longer token is no word. */
    private static final int LONGEST_WORD = 60;

    private Spelling() {}

    /** Each stem as its runs of three to five characters, with marks for its ends. Rare runs weigh more, by idf. */
    static Vectors vectors(Families families) {
        Map<String, Integer> numbers = new HashMap<>();
        int[][] runs = new int[families.size()][];
        for (int family = 0; family < runs.length; family++) {
            Cancel.check();
            Families.Family own = families.get(family);
            String stem =
                    own.words().get(0).isWord && own.stem().length() <= LONGEST_WORD ? "<" + own.stem() + ">" : "";
            IntStream.Builder found = IntStream.builder();
            for (int size = SHORTEST_RUN; size <= LONGEST_RUN; size++) {
                for (int at = 0; at + size <= stem.length(); at++) {
                    found.add(numbers.computeIfAbsent(stem.substring(at, at + size), run -> numbers.size()));
                }
            }
            runs[family] = found.build().sorted().distinct().toArray();
        }
        int[] stems = new int[numbers.size()];
        Arrays.stream(runs).flatMapToInt(IntStream::of).forEach(run -> stems[run]++);
        return new Vectors(
                Arrays.stream(runs)
                        .map(own -> new SparseVector(
                                own,
                                IntStream.of(own)
                                        .mapToDouble(run -> StrictMath.log(runs.length / (double) stems[run]))
                                        .toArray()))
                        .toArray(SparseVector[]::new),
                stems.length);
    }

    /** The longest of these words that the word starts with, or that it ends with after another word or a hyphen. */
    static Optional<String> part(String word, Set<String> parts, Corpus corpus) {
        for (int size = word.length() - 1; size >= SHORTEST_PART && size < LONGEST_WORD; size--) {
            if (parts.contains(word.substring(0, size))) {
                return Optional.of(word.substring(0, size));
            }
            int cut = word.length() - size;
            if (parts.contains(word.substring(cut))
                    && (word.charAt(cut - 1) == '-'
                            || (cut >= SHORTEST_RUN
                                    && corpus.find(word.substring(0, cut)).isPresent()))) {
                return Optional.of(word.substring(cut));
            }
        }
        return Optional.empty();
    }
}
