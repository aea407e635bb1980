package org.lexitally.engine.ops.compare.separability;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.MemoryTable;

/** A classifier whose outputs carry no information is no evidence that languages are equivalent. */
class LearntNothingTest {
    private static final String NOTHING = "learnt nothing";

    /** From each row's probability of English. The even rows are English, and the odd ones Dutch. */
    private static Judged judged(int rows, IntToDoubleFunction english) {
        MemoryTable table = Judged.predictions("en", "nl");
        for (int row = 0; row < rows; row++) {
            double p = english.applyAsDouble(row);
            table.add(row % 2 == 0 ? "en" : "nl", p, 1 - p);
        }
        return Judged.of(table);
    }

    private static String verdict(int rows, IntToDoubleFunction english) {
        return judged(rows, english).texts("Verdict").get(0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.3, 0.999, 0, 1})
    void oneConstantForAllRows(double constant) {
        Judged judged = judged(60, row -> constant);
        assertThat(judged.texts("Verdict")).containsExactly(NOTHING);
        assertThat(judged.texts("Note").get(0)).startsWith("The classifier learnt nothing");
        assertThat(judged.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-12, 1e-6, 0.01})
    void aConstantWithNoise(double noise) {
        for (int seed = 0; seed < 20; seed++) {
            var random = new SplittableRandom(seed);
            double constant = random.nextDouble(0.02, 0.98);
            assertThat(verdict(200, row -> constant + random.nextDouble(-noise, noise)))
                    .isEqualTo(NOTHING);
        }
    }

    @Test
    void aConstantWithAFewStrayRows() {
        assertThat(verdict(60, row -> row == 0 ? 0.95 : row == 7 ? 0.1 : 0.5)).isEqualTo(NOTHING);
        assertThat(verdict(60, row -> row == 4 ? 0 : 1)).isEqualTo(NOTHING);
    }

    @Test
    void tinyDifferencesCountOnlyWhereTheyOrderTheRowsBeyondChance() {
        assertThat(verdict(60, row -> row % 2 == 0 ? 0.501 : 0.499)).isEqualTo("separable");
        assertThat(verdict(60, row -> row % 2 == 0 ? 0.499 : 0.501)).isEqualTo("reversed");
        assertThat(verdict(4, row -> row % 2 == 0 ? 0.501 : 0.499)).isEqualTo(NOTHING);
    }

    @Test
    void probabilitiesThatVaryAlikeInBothLanguagesAreEquivalent() {
        Judged judged = judged(200, row -> 0.4 + 0.002 * (row - row % 2) / 2);
        assertThat(judged.texts("Verdict")).containsExactly("equivalent");
        assertThat(judged.texts("Note")).containsExactly("");
    }

    @Test
    void eachPairIsJudgedByItself() {
        MemoryTable table = Judged.predictions("en", "nl", "pt");
        for (int row = 0; row < 30; row++) {
            double rest = 0.4 + row / 300.0;
            table.add("en", rest, rest, 1 - 2 * rest)
                    .add("nl", rest, rest, 1 - 2 * rest)
                    .add("pt", 0.0, 0.0, 1.0);
        }
        assertThat(Judged.of(table).texts("Verdict")).isEqualTo(List.of(NOTHING, "separable", "separable"));
    }
}
