package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;

class RobustnessTest {
    @Test
    void ranksAreTakenAmongTheSharedTargets() {
        MemoryTable table = agreement(scores(rater(1, 2, 3, 4, 1000), rater(1, NA, NA, 2, 3)))
                .table(Agreement.SPEARMAN);
        assertNear(cells(table, 0, "rho", "Targets"), 1e-12, 1, 3);
    }

    @Test
    void bothZerosTieAndRoundingHasNoOrder() {
        assertNear(
                numbers(agreement(scores(rater(0.0, -0.0, 1), rater(5, 5, 6))).table(Agreement.SPEARMAN), "rho"),
                1e-12,
                1);
        MemoryTable flat =
                agreement(scores(rater(0.3, 0.1 + 0.2, 0.3), rater(1, 2, 3))).table(Agreement.SPEARMAN);
        assertNear(numbers(flat, "rho"), 0, NA);
        assertThat(texts(flat, "Note").get(0)).startsWith("No variance from \"en\"");
    }

    @Property(seed = "1", tries = 60)
    void rhoIsTheROfRanksCountedOneByOne(@ForAll Random random) {
        double[] a = random.ints(30, 0, 6).mapToDouble(i -> i == 5 ? NA : i).toArray();
        double[] b = random.ints(30, 0, 9)
                .mapToDouble(i -> i == 8 ? NA : (i - 4) * Math.pow(10, i % 3) + random.nextInt(3) * 1e-13)
                .toArray();
        assertNear(
                numbers(agreement(scores(a, b)).table(Agreement.SPEARMAN), "rho"),
                1e-12,
                numbers(agreement(scores(ranks(a, b), ranks(b, a))).table(Agreement.PAIRS), "r"));
    }

    private static double[] ranks(double[] own, double[] other) {
        return DoubleStream.of(own)
                .map(value -> {
                    double rank = Double.isNaN(value) ? NA : 0.5;
                    for (int i = 0; i < own.length; i++) {
                        rank += Double.isNaN(other[i]) ? 0 : own[i] < value ? 1 : own[i] == value ? 0.5 : 0;
                    }
                    return rank;
                })
                .toArray();
    }

    @Test
    void withoutARaterWhoHasNoValuesThereIsAnIcc() {
        MemoryTable table = agreement(scores(rater(1, 2, 3), rater(3, 4, 5), rater(NA, NA, NA)))
                .table(Agreement.LEFT_OUT);
        int form = IccForm.ICC_2_1.ordinal();
        assertNear(cells(table, form, "ICC", "Targets"), 0, NA, 0);
        assertNear(cells(table, 12 + form, "ICC", "Change", "Targets"), 1e-12, 1.0 / 3, NA, 3);
    }

    @Test
    void oneOfTwoRatersHasNoIcc() {
        assertThat(texts(agreement(scores(rater(1, 2, 3), rater(3, 4, 5))).table(Agreement.LEFT_OUT), "Note"))
                .containsOnly("Only one rater is left.");
    }
}
