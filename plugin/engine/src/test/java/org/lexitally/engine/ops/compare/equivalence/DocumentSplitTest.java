package org.lexitally.engine.ops.compare.equivalence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.numbers;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;

class DocumentSplitTest {
    private static Map<String, String> sides(Run run) {
        return sides(run.execute(Equivalence.SPLIT).table(Equivalence.SPLIT));
    }

    private static Map<String, String> sides(MemoryTable split) {
        return split.rows().stream().collect(Collectors.toMap(row -> row.text(0), row -> row.text(1)));
    }

    private static DocumentSplit split(List<String> names, int languages) {
        var complete = new BitSet();
        complete.set(0, names.size());
        return new DocumentSplit(names, complete, languages, 1);
    }

    @Test
    void theOrderOfTheRowsChangesNothing() {
        for (int seed = 0; seed < 8; seed++) {
            var study = new SimulatedStudy(8 + 5 * seed, seed);
            Run.Result before = study.run().with(Equivalence.SEED, seed).execute();
            Collections.shuffle(study.rows, new Random(seed));
            Run.Result after = study.run().with(Equivalence.SEED, seed).execute();

            assertThat(sides(after.table(Equivalence.SPLIT))).isEqualTo(sides(before.table(Equivalence.SPLIT)));
            for (Output output : List.of(Equivalence.AUCS, Equivalence.CLASSIFICATION)) {
                assertThat(SimulatedStudy.cells(after, output)).isEqualTo(SimulatedStudy.cells(before, output));
            }
        }
    }

    @Test
    void eachSeedTestsAnotherQuarter() {
        var study = new SimulatedStudy(40, 1);
        Map<String, String> first = sides(study.run());
        Map<String, String> second = sides(study.run().with(Equivalence.SEED, 2));

        assertThat(first).isNotEqualTo(second);
        for (Map<String, String> sides : List.of(first, second)) {
            assertThat(Collections.frequency(sides.values(), "training")).isEqualTo(30);
            assertThat(Collections.frequency(sides.values(), "test")).isEqualTo(10);
        }
    }

    @Test
    void numbersSplitAlikeHoweverTheyAreWritten() {
        Function<String, List<Integer>> drawn = format -> split(
                        IntStream.range(0, 30)
                                .mapToObj(i -> String.format(Locale.ROOT, format, i))
                                .toList(),
                        2)
                .drawn;

        assertThat(drawn.apply("%d")).isEqualTo(drawn.apply("%03d")).isEqualTo(drawn.apply("%d.0"));
    }

    /** Were the means, SDs or components taken from all documents, a test document would move the others. */
    @Test
    void aTestDocumentDoesNotShapeTheClassifier() {
        var study = new SimulatedStudy(40, 1);
        Map<String, String> sides = sides(study.run());
        String tested = sides.keySet().stream()
                .filter(name -> sides.get(name).equals("test"))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        double[] before = numbers(study.run().execute().table(Equivalence.AUCS), "AUC");
        study.set("article", row -> row[0].equals(tested), 1e6);
        double[] after = numbers(study.run().execute().table(Equivalence.AUCS), "AUC");

        // One of ten documents takes part in 19 of the 100 comparisons.
        assertNear(after, 0.19, before);
        assertThat(after[1]).isGreaterThan(0.7);
    }

    @Test
    void aLargeTableIsSampled() {
        DocumentSplit split =
                split(IntStream.range(0, 3000).mapToObj(i -> "doc" + i).toList(), 4);

        assertThat(sides(split.table()).values().stream()
                        .collect(Collectors.groupingBy(side -> side, Collectors.counting())))
                .isEqualTo(Map.of("training", 1875L, "test", 625L, "not drawn", 500L));
        assertThat(split.summary()).contains("Of 3,000 documents", "a random sample of 2,500");
    }
}
