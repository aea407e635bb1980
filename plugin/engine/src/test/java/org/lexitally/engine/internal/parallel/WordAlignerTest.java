package org.lexitally.engine.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.lexitally.engine.api.Progress;

class WordAlignerTest {
    private static final int WORDS = 40;

    @Property(tries = 10, seed = "7")
    void aCipherIsSolvedInEitherWordOrder(@ForAll long seed, @ForAll boolean reversed) {
        var random = new Random(seed);
        List<WordAligner.Sentences> corpus = Stream.generate(() -> random.ints(0, WORDS)
                        .distinct()
                        .limit(1 + random.nextInt(12))
                        .toArray())
                .limit(200)
                .map(words -> new WordAligner.Sentences(
                        words,
                        IntStream.range(0, words.length)
                                .map(j -> (words[reversed ? words.length - 1 - j : j] + 7) % WORDS)
                                .toArray()))
                .toList();
        var aligner = new WordAligner(corpus, spellings("s"), spellings("t"), Progress.NONE);

        for (int pair = 0; pair < corpus.size(); pair++) {
            double[][] links = aligner.links(pair);
            for (int j = 0; j < links.length; j++) {
                assertThat(links[j][reversed ? links.length - 1 - j : j]).isGreaterThan(0.5);
                assertThat(Arrays.stream(links[j]).sum()).isLessThan(1 + 1e-9);
            }
        }
    }

    private static List<String> spellings(String letter) {
        return IntStream.range(0, WORDS).mapToObj(word -> letter + word).toList();
    }
}
