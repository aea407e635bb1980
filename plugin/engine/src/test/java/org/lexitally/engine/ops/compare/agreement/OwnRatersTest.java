package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.SCORES;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.compare.Tables;

/** Targets that have raters of their own. Long decimals are from R 4.5.3 and irr. */
class OwnRatersTest {
    private static final MemoryTable TWO_EACH =
            scores(rater(2, NA, 4, 9, NA), rater(3, 7, NA, 7, 1), rater(NA, 6, 4, NA, 3));

    private final List<String> warnings = new ArrayList<>();

    private Run.Result run(MemoryTable table, IccForm... forms) {
        return Tables.execute(
                Tables.agreementOn(table).with(Agreement.FORMS, Set.of(forms)),
                warnings::add,
                Agreement.OPERATION.outputs().toArray(Output[]::new));
    }

    /** {@code icc(x, "oneway")}, on each target's two values. */
    @Test
    void modelOneMatchesIrr() {
        MemoryTable icc = run(TWO_EACH, IccForm.ICC_1_1, IccForm.ICC_1_K).table(Agreement.COEFFICIENTS);

        String[] columns = {"ICC", "Lower", "Upper", "F", "p", "Targets"};
        assertNear(cells(icc, 0, columns), 1e-9, 0.8606271777, 0.2874986544, 0.9841289599, 13.35, 0.0070478235, 5);
        assertNear(cells(icc, 1, columns), 1e-9, 0.9250936330, 0.4466003183, 0.9920010037, 13.35, 0.0070478235, 5);
        assertThat(warnings).isEmpty();
    }

    /** From {@code anova(lm(y ~ target))}, with k = (11 − 25 / 11) / 4. */
    @Test
    void targetsMayDifferInTheirNumbersOfRaters() {
        MemoryTable table = scores(rater(2, 8, 4, 9, NA, 5), rater(3, 7, NA, 7, 1), rater(NA, 6, 4, NA, 3));

        assertNear(
                cells(
                        run(table, IccForm.ICC_1_1).table(Agreement.COEFFICIENTS),
                        0,
                        "ICC",
                        "Lower",
                        "Upper",
                        "Targets",
                        "Dropped"),
                1e-9,
                0.8599955126767,
                0.3756610498922,
                0.9836742059433,
                5,
                1);
    }

    @Test
    void anotherModelAdvisesTheRightOne() {
        assertNear(numbers(run(TWO_EACH, IccForm.ICC_3_1).table(Agreement.COEFFICIENTS), "ICC"), 0, NA);
        assertThat(warnings).singleElement(STRING).startsWith("There is no ICC").endsWith("choose ICC(1,1).");
    }

    /** The targets' means are 1 or 5, and each value is 1 from its mean: MST is 480 / 59 and MSW is 2. */
    @Test
    void everyValueMayHaveAnotherRater() {
        var table = new MemoryTable(SCORES);
        for (int row = 0; row < 120; row++) {
            table.add("t" + row / 2, "worker " + row, 2.0 * (row % 4));
        }
        Run.Result result = run(table, IccForm.ICC_1_1);

        assertNear(numbers(result.table(Agreement.COEFFICIENTS), "ICC"), 1e-12, (480 / 59.0 - 2) / (480 / 59.0 + 2));
        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Note").get(0)).contains("no rows for pairs");
        assertThat(result.table(Agreement.DESCRIPTIVES).rows()).hasSize(120);
        assertThat(result.plot(Agreement.HEAT_MAP).title()).contains("Too many raters");
        assertThat(warnings).isEmpty();
    }

    /** Two raters agree on 6 of 8 targets, and a third settles the others. Both ratings are as common. */
    @Test
    void fleissKappaDoesNotRestOnTheFewTargetsWithAThirdRating() {
        MemoryTable table = scores(
                rater(1, 1, 1, 2, 2, 2, 1, 2), rater(1, 1, 1, 2, 2, 2, 2, 1), rater(NA, NA, NA, NA, NA, NA, 1, 2));
        Run run = Tables.agreementOn(table).with(Agreement.SCALE, Agreement.Scale.NOMINAL);
        MemoryTable result =
                Tables.execute(run, warnings::add, Agreement.COEFFICIENTS).table(Agreement.COEFFICIENTS);

        assertNear(cells(result, 0, "Value", "Targets"), 1e-12, 75, 8);
        int fleiss = texts(result, "Statistic").indexOf("Fleiss' kappa");
        assertNear(cells(result, fleiss, "Value", "Targets"), 1e-12, 1 - (2 * 2 / 3.0 / 8) / 0.5, 8);
        assertThat(warnings).isEmpty();
    }
}
