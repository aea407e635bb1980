package org.lexitally.engine.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.internal.parallel.SentenceAligner.Pair;

class SentenceAlignerTest {
    @Test
    void aSentenceThatWasSplitGoesWithBothParts() {
        assertThat(SentenceAligner.align(new int[] {30, 200, 60}, new int[] {33, 110, 110, 66}))
                .containsExactly(new Pair(0, 1, 0, 1), new Pair(1, 2, 1, 3), new Pair(2, 3, 3, 4));
    }

    @Test
    void aTextWithoutSentenceMarksIsOnePair() {
        assertThat(SentenceAligner.align(new int[] {30, 40, 50, 60}, new int[] {170}))
                .containsExactly(new Pair(0, 4, 0, 1));
    }

    @Test
    void aBookInAShorterScriptIsPairedSentenceBySentence() {
        int[] source = new Random(1).ints(3_000, 5, 60).map(third -> 3 * third).toArray();

        assertThat(SentenceAligner.align(
                        source, Arrays.stream(source).map(length -> length / 3).toArray()))
                .isEqualTo(IntStream.range(0, 3_000)
                        .mapToObj(i -> new Pair(i, i + 1, i, i + 1))
                        .toList());
    }

    @Property(tries = 60, seed = "7")
    void pairsAreInOrderAndNeverOverlap(@ForAll long seed) {
        var random = new Random(seed);
        int[] source = random.ints(random.nextInt(400), 1, 200)
                .map(n -> n == 1 ? 20_000 : n)
                .toArray();
        int[] target = random.ints(random.nextInt(400), 1, 200)
                .map(n -> n == 1 ? 20_000 : n)
                .toArray();
        List<Pair> pairs = SentenceAligner.align(source, target);

        var before = new Pair(0, 0, 0, 0);
        for (Pair pair : pairs) {
            assertThat(pair.sourceFrom()).isBetween(before.sourceTo(), pair.sourceTo() - 1);
            assertThat(pair.targetFrom()).isBetween(before.targetTo(), pair.targetTo() - 1);
            before = pair;
        }
        assertThat(before.sourceTo()).isLessThanOrEqualTo(source.length);
        assertThat(before.targetTo()).isLessThanOrEqualTo(target.length);
    }
}
