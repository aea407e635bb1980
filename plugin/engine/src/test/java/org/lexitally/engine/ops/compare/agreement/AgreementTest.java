package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.icc;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.standardized;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.Tables;
import org.lexitally.engine.ops.compare.differences.Differences;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/**
 * Reference values are from R 4.5.3 with psych 2.6.1: {@code ICC(x, alpha = 1 - level, lmer = FALSE)}, {@code
 * cor.test(a, b, conf.level = level)}, {@code mean} and {@code sd}.
 */
class AgreementTest {
    private static final double[] EN = {2.5, 4.0, 1.2, 5.8, 3.3, 0.0, 4.6, 2.9};
    private static final double[] NL = {3.1, 4.4, 2.6, 5.1, 4.7, 1.3, 6.2, 2.4};
    private static final double[] PT = {1.9, 2.2, 1.5, 4.9, 2.0, 0.8, 3.1, 3.0};

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "ICC1, 0.674571495656, 7.21861471861, 16, 0.000545586229927, 0.292820064516, 0.913775390717",
        "ICC2, 0.687773909482, 11.830054821, 14, 6.38494728629e-05, 0.264360127134, 0.919661958675",
        "ICC3, 0.783081120153, 11.830054821, 14, 6.38494728629e-05, 0.454553956198, 0.94678213672",
        "ICC1k, 0.861469265367, 7.21861471861, 16, 0.000545586229927, 0.554009814374, 0.969505548813",
        "ICC2k, 0.868566699426, 11.830054821, 14, 6.38494728629e-05, 0.518787122227, 0.971705221502",
        "ICC3k, 0.915469537958, 11.830054821, 14, 6.38494728629e-05, 0.714292712182, 0.981608197278"
    })
    void eachFormMatchesPsych(String form, double icc, double f, int df2, double p, double lower, double upper) {
        Run.Result result = agreement(scores(EN, NL, PT));

        assertNear(icc(result, IccForm.parse(form), "ICC", "Lower", "Upper"), 1e-9, icc, lower, upper);
        assertNear(icc(result, IccForm.parse(form), "F", "df1", "df2", "p"), 1e-9, f, 7, df2, p);
        assertNear(icc(result, IccForm.parse(form), "Absolute ICC", "Targets", "Dropped"), 1e-9, 0.687773909482, 8, 0);
    }

    @Test
    void correlationsMatchCorTest() {
        MemoryTable pearson = agreement(scores(EN, NL, PT)).table(Agreement.PAIRS);

        assertThat(texts(pearson, "Rater A")).containsExactly("en", "en", "nl");
        assertThat(texts(pearson, "Rater B")).containsExactly("nl", "pt", "pt");
        assertNear(numbers(pearson, "r"), 1e-9, 0.874362287955, 0.890251561245, 0.633551128603);
        assertNear(numbers(pearson, "Lower"), 1e-9, 0.442059889801, 0.497978661232, -0.128482211523);
        assertNear(numbers(pearson, "Upper"), 1e-9, 0.977041450263, 0.980082981298, 0.925180582307);
        assertNear(numbers(pearson, "p"), 1e-9, 0.0045024884085, 0.00303867751397, 0.0916884916192);
    }

    @Test
    void limitsFollowTheConfidenceLevel() {
        Run.Result result = agreement(scores(EN, NL, PT), 0.9, warnings::add);

        assertNear(
                numbers(result.table(Agreement.COEFFICIENTS), "Lower"),
                1e-9,
                0.363952384603,
                0.340592258462,
                0.522273234228,
                0.631896602908,
                0.607771940023,
                0.766340959649);
        assertNear(
                numbers(result.table(Agreement.COEFFICIENTS), "Upper"),
                1e-9,
                0.889806294956,
                0.896614865449,
                0.931430140217,
                0.960356452031,
                0.962987242543,
                0.976048478421);
        assertNear(cells(result.table(Agreement.PAIRS), 2, "Lower", "Upper"), 1e-9, 0.0117248201218, 0.902014963605);
    }

    /** From a jackknife in R that refits {@code anova(lm())} and {@code cor} without each target. */
    @Test
    void theRobustLimitsAreWiderWhereOneTargetCarriesTheAgreement() {
        Run.Result result = agreement(scores(
                rater(0, 0, 1.2, 0, 0.4, 7.5, 0, 0.9, 0, 2.1, 0, 0.3),
                rater(0, 0.5, 0.8, 0, 0, 5.9, 0, 1.6, 0, 3.4, 0.2, 0)));

        String[] limits = {"Lower", "Robust Lower", "Robust Upper"};
        assertNear(icc(result, IccForm.ICC_3_1, limits), 1e-9, 0.7992290426714, 0.0721720292716, 0.9976179332084);
        assertNear(
                cells(result.table(Agreement.PAIRS), 0, limits),
                1e-9,
                0.8230945758918,
                0.305348877787,
                0.9974096674956);
    }

    @Test
    void agreementOnASingleTargetCouldBeAnything() {
        Run.Result result = agreement(scores(rater(0, 0, 0, 4, 0), rater(0, 0, 0, 3, 0)));

        assertNear(icc(result, IccForm.ICC_3_1, "Robust Lower", "Robust Upper"), 0, -1, 1);
    }

    @Test
    void emptyRareAndAbsentCategoriesHaveNotesAndNoWarning() {
        var table = new MemoryTable(Columns.of(
                Column.text("id"),
                Column.text("language"),
                Column.number("joy"),
                Column.number("Emoji"),
                Column.number("rare"),
                Column.number("absent")));
        scores(EN, NL)
                .read(row -> table.add(
                        row.text(0),
                        row.text(1),
                        row.number(2),
                        0.0,
                        row.number(2) == 5.8 ? 1.0 : 0.0,
                        row.text(1).equals("en") ? row.number(2) : NA));

        MemoryTable icc = agreement(table, 0.95, warnings::add).table(Agreement.COEFFICIENTS);
        Run.Result compared = Tables.differences(table, "nl").execute();
        warnings.addAll(compared.warnings());
        MemoryTable differences = compared.table(Differences.TABLE);

        assertThat(texts(icc, "Note").subList(6, 24)).doesNotContainNull();
        assertThat(texts(differences, "Note").subList(1, 4)).doesNotContainNull();
        assertThat(warnings).isEmpty();
    }

    @Test
    void soundInputGetsNoNotesAndNoWarnings() {
        Run.Result result = agreement(scores(EN, NL, PT), 0.95, warnings::add);

        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Note")).containsOnlyNulls();
        assertThat(texts(result.table(Agreement.PAIRS), "Note")).containsOnlyNulls();
        assertThat(warnings).isEmpty();
    }

    @Test
    void theIccUsesCompleteTargetsAndTheOtherTablesAllTheyCan() {
        double[] en = EN.clone();
        double[] pt = PT.clone();
        en[4] = NA;
        pt[1] = NA;
        Run.Result result = agreement(scores(en, NL, pt), 0.95, warnings::add);

        assertNear(
                icc(result, IccForm.ICC_2_1, "ICC", "Lower", "Targets", "Dropped"),
                1e-9,
                0.805028629922,
                0.44372382975,
                6,
                2);
        assertNear(numbers(result.table(Agreement.PAIRS), "r"), 1e-9, 0.88813535395, 0.956882816071, 0.656612576316);
        assertThat(numbers(result.table(Agreement.PAIRS), "Targets")).containsExactly(7, 6, 7);
        assertThat(numbers(result.table(Agreement.DESCRIPTIVES), "n")).containsExactly(7, 8, 7);
        assertNear(numbers(result.table(Agreement.DESCRIPTIVES), "Mean"), 1e-9, 3, 3.725, 2.45714285714286);
        assertNear(
                numbers(result.table(Agreement.DESCRIPTIVES), "SD"),
                1e-9,
                1.99582898398969,
                1.63510593802708,
                1.3451854182691);
        assertThat(warnings).singleElement(STRING).contains("1 variable (\"joy\") leaves out up to 2 targets");
    }

    @Test
    void aDifferenceInLevelLowersOnlyTheAbsoluteForms() {
        assertShiftedByTwo(agreement(scores(rater(1, 2, 3), rater(3, 4, 5))), 0);
    }

    @Test
    void aTargetWithAMissingValueIsDropped() {
        assertShiftedByTwo(agreement(scores(rater(1, 2, 3, 4), rater(3, 4, 5, NA))), 1);
    }

    @Test
    void aTargetWithAnAbsentRowIsDropped() {
        assertShiftedByTwo(agreement(scores(rater(1, 2, 3, 4), rater(3, 4, 5))), 1);
    }

    private static void assertShiftedByTwo(Run.Result result, int dropped) {
        assertNear(icc(result, IccForm.ICC_1_1, "ICC"), 1e-12, 0);
        assertNear(icc(result, IccForm.ICC_2_1, "ICC"), 1e-12, 1.0 / 3);
        assertNear(icc(result, IccForm.ICC_3_1, "ICC", "Targets", "Dropped"), 0, 1, 3, dropped);
        assertNear(cells(result.table(Agreement.PAIRS), 0, "r", "p", "Targets"), 0, 1, 0, 3);
    }

    @Test
    void aNegativeIccIsNeverClipped() {
        Run.Result result = agreement(scores(rater(1, 2, 3), rater(3, 1, 2)));

        assertNear(icc(result, IccForm.ICC_3_1, "ICC", "Absolute ICC"), 1e-12, -0.5, -1);
    }

    /** Where raters' scores are uncorrelated but for a shared part, ICC(3,1) is that part's share of the variance. */
    @ParameterizedTest
    @CsvSource({"0.499, poor", "0.5, moderate", "0.749, moderate", "0.75, good", "0.9, good", "0.901, excellent"})
    void theRatingChangesAtTheStatedBounds(double icc, String rating) {
        double shared = Math.sqrt(icc);
        double own = Math.sqrt(1 - icc);
        Run.Result result = agreement(scores(
                rater(shared + own, shared - own, -shared + own, -shared - own),
                rater(shared + own, shared - own, -shared - own, -shared + own)));

        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Rating").get(IccForm.ICC_3_1.ordinal()))
                .isEqualTo(rating);
    }

    @Test
    void aLargeOffsetCostsNoDigits() {
        // In 1/1024ths, so that the sums with the offset are exact.
        double[][] shifted = Stream.of(EN, NL, PT)
                .map(values -> DoubleStream.of(values)
                        .map(value -> 1e9 + Math.rint(10 * value) / 1024)
                        .toArray())
                .toArray(double[][]::new);
        Run.Result result = agreement(scores(shifted));

        assertNear(icc(result, IccForm.ICC_3_1, "ICC", "Absolute ICC"), 1e-11, 0.783081120153, 0.687773909482);
        assertNear(cells(result.table(Agreement.PAIRS), 0, "r"), 1e-11, 0.874362287955);
        assertNear(cells(result.table(Agreement.DESCRIPTIVES), 0, "SD"), 1e-14, 18.5082028146595 / 1024);
    }

    @ParameterizedTest
    @EnumSource(Standardizer.Method.class)
    void scoresStandardizedWithinRatersGetAWarning(Standardizer.Method method) {
        agreement(standardized(scores(EN, NL, PT), "language", method, warnings::add), 0.95, warnings::add);

        assertThat(warnings).singleElement(STRING).contains("within raters", "\"joy\"", "raw scores");
    }

    @Test
    void scoresStandardizedOverallGetNoWarningSinceTheirIccIsTheSame() {
        agreement(
                standardized(scores(EN, NL, PT), null, Standardizer.Method.Z_SCORE, warnings::add),
                0.95,
                warnings::add);

        assertThat(warnings).isEmpty();
    }

    @Test
    void rowsFollowTheGivenVariablesAndThenTheOrderOfForms() {
        var table = new MemoryTable(Columns.of(
                        Column.integer("id"), Column.text("judge"), Column.number("joy"), Column.integer("fear")))
                .add(1, "Zoe", 1.0, 10)
                .add(2, "Abe", 4.0, 60)
                .add(1, "Abe", 2.0, 40)
                .add(2, "Zoe", 5.0, 30);
        Run.Result result = Tables.agreementOn(table, "id", "judge")
                .with(StatisticsSettings.VARIABLES, List.of("fear", "joy", "fear"))
                .with(Agreement.FORMS, Set.of(IccForm.ICC_3_K, IccForm.ICC_2_1))
                .execute();

        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Variable"))
                .containsExactly("fear", "fear", "joy", "joy");
        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Form"))
                .containsExactly("ICC(2,1)", "ICC(3,k)", "ICC(2,1)", "ICC(3,k)");
        assertThat(texts(result.table(Agreement.DESCRIPTIVES), "Rater")).containsExactly("Zoe", "Abe", "Zoe", "Abe");
        assertThat(numbers(result.table(Agreement.DESCRIPTIVES), "Mean")).containsExactly(20, 50, 3, 3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"icc(3,1)|ICC_3_1", "ICC3|ICC_3_1", "3,1|ICC_3_1", "ICC3k|ICC_3_K", "ICC (2, K)|ICC_2_K"})
    void aFormIsFoundUnderItsUsualNames(String name, IccForm form) {
        assertThat(IccForm.parse(name)).isEqualTo(form);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ICC(2)", "ICC4", "3,2", ""})
    void anUnknownOrAmbiguousFormIsRefused(String name) {
        assertRefused(Agreement.FORMS, () -> IccForm.parse(name)).contains("\"ICC(1,1)\"", "\"ICC(3,k)\"");
    }
}
