package org.lexitally.engine.ops.compare.standardize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.SCORES;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.ops.compare.Tables;

class VarianceShareTest {
    private static MemoryTable run(MemoryTable table, String group) {
        return Tables.standardizer(table, group, Standardizer.Method.Z_SCORE)
                .execute()
                .table(Standardizer.SHARES);
    }

    private static MemoryTable shares(double[]... groups) {
        return run(scores(groups), "language");
    }

    /** MSB is 4/3 × 3² = 12, MSW is 4 / 4 = 1, and n0 is 6 − 20/6 = 8/3. The group with no values does not count. */
    @Test
    void unequalGroupsCanBeCheckedByEye() {
        assertNear(
                cells(
                        shares(rater(0, 2), rater(3, 4, 4, 5, NA), rater(NA)),
                        0,
                        "Groups",
                        "n",
                        "Between",
                        "Share",
                        "Eta Squared",
                        "F"),
                1e-12,
                2,
                6,
                33.0 / 8,
                33.0 / 41,
                0.75,
                12);
    }

    @Test
    void whatCannotBeKnownIsMissingWithItsReason() {
        assertMissing(shares(rater(1, 2), rater(NA)), "Fewer than 2 groups");
        assertMissing(shares(rater(1), rater(2)), "No group has more than one value");
        assertMissing(shares(rater(0.3, 0.3), rater(0.1 + 0.2, 0.1 + 0.2)), "No variance");
        assertMissing(run(scores(rater(1, 2), rater(3, 4)), null), "The grand mean has no groups");
    }

    private static void assertMissing(MemoryTable shares, String note) {
        assertNear(cells(shares, 0, "Share", "Eta Squared", "p"), 0, NA, NA, NA);
        assertThat(texts(shares, "Note").get(0)).startsWith(note);
    }

    @Test
    void theShareRunsFromZeroToOne() {
        assertNear(cells(shares(rater(1, 3), rater(0, 4)), 0, "Share", "p"), 0, 0, 1);
        assertNear(cells(shares(rater(1, 1), rater(2, 2)), 0, "Share", "p"), 0, 1, 0);
    }

    @Property(seed = "1", tries = 60)
    void theUnitAndOriginOfScoresDoNotMatter(@ForAll Random random) {
        double[] a = random.ints(random.nextInt(2, 20), 0, 100).asDoubleStream().toArray();
        double[] b =
                random.ints(random.nextInt(2, 20), 30, 130).asDoubleStream().toArray();
        assertNear(
                cells(shares(moved(a), moved(b)), 0, "Share", "Eta Squared"),
                1e-10,
                cells(shares(a, b), 0, "Share", "Eta Squared"));
    }

    private static double[] moved(double[] values) {
        return DoubleStream.of(values).map(value -> 1e12 - 3 * value).toArray();
    }

    /** English rises from 0 to 100, and its last tenth has another spelling, which comes after 20 other groups. */
    @Test
    void theSampleOfALargeGroupIsFairToAllItsRowsAndSpellings() {
        var table = new MemoryTable(SCORES);
        for (int i = 0; i < 50_000; i++) {
            if (i == 45_000) {
                for (String other : "nl pt ro de fr es it pl ru sv da fi cs hu el tr ja ko zh ar".split(" ")) {
                    table.add("", other, 0);
                }
            }
            table.add("", i < 45_000 ? "en" : "English", i / 500.0);
        }
        var boxes = Boxes.of(table);

        assertThat(boxes.byGroup).hasSize(21);
        assertNear(boxes.before(0), 3, 5, 25, 50, 75, 95);
    }
}
