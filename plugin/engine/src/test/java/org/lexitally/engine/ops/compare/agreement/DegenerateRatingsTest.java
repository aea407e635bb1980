package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.icc;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;

/** Ratings on which the formulas break down. Long decimals are from psych 2.6.1, {@code ICC(x, lmer = FALSE)}. */
class DegenerateRatingsTest {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private final List<String> warnings = new ArrayList<>();

    private Run.Result run(double[]... raters) {
        return agreement(scores(raters), 0.95, warnings::add);
    }

    private static String note(Run.Result result, IccForm form) {
        return texts(result.table(Agreement.COEFFICIENTS), "Note").get(form.ordinal());
    }

    private static void assertNoIcc(Run.Result result, String reason) {
        for (String column : List.of("ICC", "Lower", "Upper", "F", "p", "Rating", "Absolute ICC")) {
            assertThat(texts(result.table(Agreement.COEFFICIENTS), column)).containsOnlyNulls();
        }
        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Note"))
                .allSatisfy(note -> assertThat(note).contains(reason));
    }

    @Test
    void oneCompleteTargetGivesNoIcc() {
        Run.Result result = run(rater(1, 2, NA), rater(3, NA, 5));

        assertNoIcc(result, "Fewer than 2 targets");
        assertThat(icc(result, IccForm.ICC_3_1, "Targets", "Dropped")).containsExactly(1, 2);
    }

    @Test
    void aRaterWhoLacksTheVariableIsNamedAndTheOthersAreStillCorrelated() {
        Run.Result result = run(rater(1, 2, 3, 4), rater(2, 4, 6, 8), rater(NA, NA, NA, NA));

        assertNear(numbers(result.table(Agreement.COEFFICIENTS), "ICC"), 1e-12, 1 / 3.0, NA, NA, 0.5, NA, NA);
        assertThat(note(result, IccForm.ICC_3_1)).isEqualTo("No values from \"pt\".");
        assertNear(numbers(result.table(Agreement.PAIRS), "r"), 0, 1, NA, NA);
        assertThat(texts(result.table(Agreement.PAIRS), "Note").get(1)).isEqualTo("No values from \"pt\".");
        assertNear(cells(result.table(Agreement.DESCRIPTIVES), 2, "n", "Mean", "SD"), 0, 0, NA, NA);
    }

    @Test
    void equalValuesHaveAnSdOfExactlyZeroAndNoIcc() {
        Run.Result result = run(rater(0.1, 0.1, 0.1), rater(0.1, 0.1, 0.1));

        assertNoIcc(result, "No variance");
        assertThat(cells(result.table(Agreement.DESCRIPTIVES), 0, "Mean", "SD")).containsExactly(0.1, 0);
    }

    @Test
    void ratersWhoAreEachConstantGiveNoIcc() {
        assertNoIcc(run(rater(0.1, 0.1, 0.1), rater(0.7, 0.7, 0.7)), "No variance");
    }

    @Test
    void valuesThatDifferOnlyByRoundingAreConstant() {
        assertNoIcc(run(rater(0.3, 0.1 + 0.2, 0.3), rater(0.3, 0.1 + 0.2, 0.3)), "No variance");
    }

    @Test
    void oneConstantRaterKeepsTheIccButHasNoCorrelations() {
        Run.Result result = run(rater(1, 2, 4, 6), rater(2, 3, 4, 7), rater(0.1, 0.1, 0.1, 0.1));

        assertNear(icc(result, IccForm.ICC_3_1, "ICC", "Absolute ICC"), 1e-9, 0.486956521739, 0.220108482038);
        assertThat(note(result, IccForm.ICC_3_1)).startsWith("No variance from \"pt\"");
        assertNear(
                cells(result.table(Agreement.PAIRS), 1, "r", "Lower", "Upper", "p", "Targets"), 0, NA, NA, NA, NA, 4);
        assertThat(texts(result.table(Agreement.PAIRS), "Note").get(1)).startsWith("No variance from \"pt\"");
    }

    @Test
    void identicalRatersAgreePerfectlyInEveryForm() {
        Run.Result result = run(rater(0.1, 0.7, 0.3, 1.9), rater(0.1, 0.7, 0.3, 1.9));

        for (IccForm form : IccForm.values()) {
            assertNear(icc(result, form, "ICC", "Lower", "Upper", "F", "p"), 0, 1, 1, 1, INFINITY, 0);
        }
        assertNear(cells(result.table(Agreement.PAIRS), 0, "r", "Lower", "Upper", "p"), 1e-15, 1, 1, 1, 0);
    }

    @Test
    void aResidualThatIsOnlyRoundingIsZero() {
        Run.Result result = run(rater(0.1, 0.2, 0.7, 1.3), rater(0.2, 0.3, 0.8, 1.4));

        assertNear(icc(result, IccForm.ICC_3_1, "ICC", "Lower", "Upper", "F", "p"), 0, 1, 1, 1, INFINITY, 0);
        assertThat(note(result, IccForm.ICC_3_1)).startsWith("F is infinite");
    }

    /** The reference has 1e-7 added to one value, which keeps its quotients finite. */
    @Test
    void absoluteLimitsWithoutAResidualAreThoseOfAVanishingOne() {
        Run.Result result = run(rater(1, 2, 3), rater(3, 4, 5));

        assertNear(icc(result, IccForm.ICC_2_1, "Lower", "Upper"), 1e-8, 0.000624999979179, 0.950624998435);
    }

    @Test
    void targetsWithEqualMeansGiveTheLowestSingleIccAndNoAveragedOne() {
        Run.Result result = run(rater(0.1, 0.2, 0.3), rater(0.3, 0.2, 0.1));

        assertNear(numbers(result.table(Agreement.COEFFICIENTS), "ICC"), 1e-12, -1, -3, -1, NA, NA, NA);
        assertNear(icc(result, IccForm.ICC_2_1, "Lower", "Upper", "F", "p"), 1e-12, -3, -3, 0, 1);
        assertThat(note(result, IccForm.ICC_3_1)).startsWith("No variance between targets");
    }

    @Test
    void twoCrossedTargetsHaveNoAbsoluteIcc() {
        Run.Result result = run(rater(1, 2), rater(2, 1));

        assertNear(icc(result, IccForm.ICC_3_1, "ICC", "Absolute ICC"), 0, -1, NA);
        assertThat(note(result, IccForm.ICC_3_1)).contains("absolute ICC");
    }

    /** The formula's denominator is negative here, and psych gives 6.4. */
    @Test
    void ratersWhoDisagreeNeverGetAnIccAboveOne() {
        Run.Result result = run(rater(1, 2, 3, 4), rater(4, 3, 1, 2));

        assertNear(
                numbers(result.table(Agreement.COEFFICIENTS), "ICC"),
                1e-9,
                -0.741935483871,
                -1.45454545455,
                -0.8,
                -5.75,
                NA,
                -8);
        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Rating"))
                .containsExactly("poor", "poor", "poor", "poor", null, "poor");
        assertThat(note(result, IccForm.ICC_2_K)).contains("for this form to be defined");
    }

    /** The lower limit is unbounded here, and psych gives 9.4. */
    @Test
    void aLowerLimitNeverLiesAboveTheUpper() {
        Run.Result result = run(rater(1, 2, 3, 4), rater(2, 1, 4, 2));

        assertNear(icc(result, IccForm.ICC_2_K, "ICC", "Lower", "Upper"), 1e-9, 0.533333333333, NA, 0.973050382544);
        assertThat(note(result, IccForm.ICC_2_K)).contains("confidence limits");
    }

    /** Here psych gives no lower limit, and an upper one below the estimate. */
    @Test
    void absoluteLimitsAreMissingWhereTheirApproximationFails() {
        Run.Result result = run(rater(1, 2, 3), rater(6, 5, 4.1));

        assertNear(icc(result, IccForm.ICC_2_1, "ICC", "Lower", "Upper"), 1e-9, -0.193154862758, NA, NA);
    }

    @Test
    void twoTargetsGiveNoCorrelation() {
        MemoryTable pearson = run(rater(1, 2), rater(3, 7)).table(Agreement.PAIRS);

        assertNear(numbers(pearson, "r"), 0, NA);
        assertThat(texts(pearson, "Note")).singleElement(STRING).startsWith("Fewer than 3 targets");
    }

    /** R 4.5.3, {@code cor.test(1:3, c(3, 1, 2))}. */
    @Test
    void threeTargetsGiveACorrelationWithoutLimits() {
        MemoryTable pearson = run(rater(1, 2, 3), rater(3, 1, 2)).table(Agreement.PAIRS);

        assertNear(cells(pearson, 0, "r", "p", "Lower", "Upper"), 1e-9, -0.5, 0.666666666667, NA, NA);
        assertThat(texts(pearson, "Note")).singleElement(STRING).contains("need 4 targets");
    }

    @Test
    void aRunWithNoResultHasOneWarningForEachCause() {
        var table = new MemoryTable(
                Columns.of(Column.text("id"), Column.text("language"), Column.number("a"), Column.number("b")));
        scores(rater(1, 2, 3), rater(NA, NA, NA))
                .read(row -> table.add(row.text(0), row.text(1), row.number(2), row.number(2)));
        agreement(table, 0.95, warnings::add);

        assertThat(warnings).singleElement(STRING).contains("2 variables (\"a\", \"b\")", "No values from \"nl\"");
    }
}
