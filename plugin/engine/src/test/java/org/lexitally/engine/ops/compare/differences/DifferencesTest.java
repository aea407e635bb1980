package org.lexitally.engine.ops.compare.differences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.SCORES;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.math.PValues;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.RealDataTest;
import org.lexitally.engine.ops.compare.Tables;

/** Long decimals are from R 4: {@code t.test(paired = TRUE)}, {@code p.adjust} and {@code cor}. The limits of d and of the percentage, and TOST p, are from a jackknife in R that computes them again without each target. */
class DifferencesTest {
    private final List<String> warnings = new ArrayList<>();

    private MemoryTable result(Run run, Output output) {
        Run.Result result = run.execute(output);
        warnings.addAll(result.warnings());
        return result.table(output);
    }

    private MemoryTable table(Run run) {
        return result(run, Differences.TABLE);
    }

    private MemoryTable table(Table table, String reference) {
        return table(Tables.differences(table, reference));
    }

    private MemoryTable table(double[]... raters) {
        return table(scores(raters), "en");
    }

    @Test
    void theExampleOfTheNodeCanBeCountedByEye() {
        MemoryTable table = table(rater(2, 4, 6), rater(3, 4, 8));

        assertNear(cells(table, 0, "Difference", "Percent", "d", "t", "df"), 1e-12, 1, 25, 0.5, Math.sqrt(3), 2);
        assertThat(texts(table, "Effect")).containsExactly("medium");
        assertThat(texts(table, "Equivalent")).containsExactly("not shown");
        assertThat(warnings).isEmpty();
    }

    @Test
    void eachRaterIsPairedOnItsOwnTargets() {
        MemoryTable table = table(rater(2, 4, 6, 1, 5), rater(3, 4, 8, 2, 5), rater(1, 3, 4, NA, 4));

        String[] columns = {"Difference", "Lower", "Upper", "p", "d", "d Lower", "TOST p", "r", "Targets", "Dropped"};
        assertNear(
                cells(table, 0, columns),
                1e-11,
                0.8,
                -0.238850633684,
                1.838850633684,
                0.0993006832137,
                0.3857942577363,
                0.05416342557896,
                0.90259552317500,
                0.932154388190,
                5,
                0);
        assertNear(
                cells(table, 1, columns),
                1e-11,
                -1.25,
                -2.045611576321,
                -0.454388423679,
                0.0153924380733,
                -0.7319250547114,
                -2.1369576707608,
                0.8426770113918,
                0.966091783079,
                4,
                1);
        assertNear(cells(table, 0, "Percent Lower", "Percent Upper"), 1e-10, -7.3184781406588, 51.7629225851032);
        assertNear(numbers(table, "Holm p"), 1e-11, 0.0993006832137, 2 * 0.0153924380733);
        assertThat(warnings).singleElement().asString().contains("leaves out up to 1 target");
    }

    /** The SDs are 2 and 4. */
    @ParameterizedTest
    @CsvSource({"REFERENCE, 2", "RATER, 1", "BOTH, 1.2649110640673518"})
    void theChosenSdIsTheUnitOfD(EffectSd sd, double d) {
        Table scores = scores(rater(2, 4, 6), rater(4, 8, 12));

        assertNear(numbers(table(Tables.differences(scores, "en").with(Differences.SD, sd)), "d"), 1e-12, d);
    }

    @ParameterizedTest
    @CsvSource({
        "0, negligible, very small",
        "0.01, negligible, small",
        "-0.199, negligible, small",
        "0.19999999999999998, small, medium",
        "-0.5, medium, large",
        "0.8, large, very large"
    })
    void aThresholdBelongsToTheBandAbove(double d, String cohen, String strict) {
        assertThat(EffectLabels.COHEN.of(d)).isEqualTo(cohen);
        assertThat(EffectLabels.STRICT.of(d)).isEqualTo(strict);
    }

    @Test
    void holmNeverFallsAndSkipsMissingTests() {
        assertNear(PValues.holm(new double[] {0.04, NA, 0.01, 0.03, 0.9}), 1e-15, 0.09, NA, 0.04, 0.09, 0.9);
        assertNear(PValues.holm(new double[] {0.6, 0.7}), 0, 1, 1);
    }

    /** Two one-sided tests at 5% pass just where the 90% limits lie inside the bound. */
    @Property(tries = 100, seed = "7")
    void equivalenceAgreesWithTheLimitsAndSwappingTheReferenceTurnsTheSign(@ForAll long seed) {
        var random = new Random(seed);
        double[] first = random.doubles(30).toArray();
        Table scores = scores(
                first,
                DoubleStream.of(first).map(x -> x + random.nextGaussian() / 7).toArray());

        MemoryTable table = table(scores, "en");
        MemoryTable narrow = table(Tables.differences(scores, "en").with(StatisticsSettings.CONFIDENCE, 0.9));

        boolean inside = numbers(narrow, "d Lower")[0] > -0.2 && numbers(narrow, "d Upper")[0] < 0.2;
        assertThat(texts(table, "Equivalent")).containsExactly(inside ? "yes" : "not shown");
        double[] own = cells(table, 0, "Difference", "Upper", "p");
        assertNear(cells(table(scores, "nl"), 0, "Difference", "Lower", "p"), 1e-12, -own[0], -own[1], own[2]);
    }

    @Test
    void aDifferenceThatVariesOnlyByRoundingIsNotTested() {
        MemoryTable table = table(rater(0.1, 0.2, 0.7, 100.3), rater(0.2, 0.3, 0.8, 100.4));

        assertNear(
                cells(table, 0, "Difference", "Lower", "t", "df", "p", "Holm p", "TOST p"),
                1e-12,
                0.1,
                NA,
                NA,
                NA,
                NA,
                NA,
                0.1985392690303);
        assertThat(texts(table, "Note").get(0)).contains("the same for every target");
    }

    @Test
    void scoresThatAreTheSameInEveryPairAreEquivalent() {
        MemoryTable varied = table(rater(0.3, 2, 7), rater(0.1 + 0.2, 2, 7));
        MemoryTable zeros = table(rater(0, 0, 0), rater(0, 0, 0));

        assertNear(cells(varied, 0, "d", "d Lower", "d Upper", "TOST p", "p"), 1e-12, 0, 0, 0, 0, NA);
        assertThat(texts(varied, "Equivalent")).containsExactly("yes");
        assertThat(texts(zeros, "Equivalent")).containsExactly("yes");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aConstantShiftIsJudgedByItsD() {
        MemoryTable table =
                table(rater(1, 5, 2, 8, 4, 9), rater(1.01, 5.01, 2.01, 8.01, 4.01, 9.01), rater(4, 8, 5, 11, 7, 12));

        assertThat(texts(table, "Equivalent")).containsExactly("yes", "not shown");
    }

    @Test
    void aReferenceOfZerosGivesNoDNoPercentageAndNoR() {
        MemoryTable table = table(rater(0, 0, 0), rater(1, 0, 2));

        assertNear(cells(table, 0, "t", "d", "TOST p", "Percent", "r"), 1e-12, Math.sqrt(3), NA, NA, NA, NA);
        assertThat(texts(table, "Note").get(0)).contains("No variance from \"en\"", "mean is 0");
    }

    @Test
    void aPercentageKeepsTheSignOfTheDifference() {
        assertNear(numbers(table(rater(-2, -4, -6), rater(-1, -4, -4)), "Percent"), 1e-12, 25);
    }

    @Test
    void tooFewPairsAreExplained() {
        MemoryTable table = table(rater(1, 2), rater(3, NA), rater(NA, NA), rater(2, 5));

        assertNear(numbers(table, "Difference"), 0, 2, NA, 2);
        assertNear(numbers(table, "t"), 1e-12, NA, NA, 2);
        assertThat(texts(table, "Note").get(0)).contains("Fewer than 2 targets");
        assertThat(texts(table, "Note").get(1)).contains("No values from \"pt\"");
        assertThat(texts(table, "Note").get(2)).contains("r needs 3");
    }

    @Test
    void centredScoresGetAWarning() {
        table(rater(-1, 0, 1), rater(-2, 1, 1));

        assertThat(warnings).first().asString().contains("looks standardized");
    }

    @ParameterizedTest
    @CsvSource({"en, nl, English", "Human, online, ' human '", "1.0, 2.0, 1"})
    void theReferenceIsFoundAsPeopleTypeIt(String reference, String other, String typed) {
        var table = new MemoryTable(SCORES).add("a", other, 3).add("a", reference, 1);

        assertNear(numbers(table(table, typed), "Difference"), 0, 2);
    }

    @ParameterizedTest
    @CsvSource({"Original, 2, false", "nl, -2, true"})
    void withNoReferenceItIsTheOneCalledSoOrElseTheFirstWithAWarning(String second, double difference, boolean warns) {
        var table = new MemoryTable(SCORES).add("a", "en", 3).add("a", second, 1);

        assertNear(numbers(table(table, ""), "Difference"), 0, difference);
        assertThat(warnings.stream().anyMatch(warning -> warning.contains("compared with \"en\"")))
                .isEqualTo(warns);
    }

    @Test
    void mistakesNameTheirSetting() {
        Table scores = scores(rater(1, 2), rater(2, 4));

        assertRefused(StatisticsSettings.REFERENCE, () -> table(scores, "original"))
                .contains("no rater \"original\"", "\"nl\"");
        assertRefused(
                        Differences.BOUND,
                        () -> table(Tables.differences(scores, "en").with(Differences.BOUND, 0.0)))
                .contains("above 0");
        assertRefused(null, () -> table(scores(), "en")).contains("no row");
        assertRefused(StatisticsSettings.RATER, () -> table(scores(rater(1)), "en"))
                .contains("two raters");
    }

    /** In the reference, joy has an SD of 3 and fear and work one of 4. */
    private MemoryTable summary(String... categories) {
        var scores = new MemoryTable(new Columns(Stream.concat(
                                Stream.of("id", "language").map(Column::text),
                                Stream.of("WC", "affect", "joy", "fear", "work", "age", "AllPunc")
                                        .map(Column::number))
                        .toList()))
                .add("a", "en", 1, 0, 0, 0, 0, 1, 1)
                .add("b", "en", 2, 7, 3, 4, 4, 2, 2)
                .add("c", "en", 3, 14, 6, 8, 8, 3, 3)
                .add("a", "nl", 3, 3, 1, 2, 8, 1, 1)
                .add("b", "nl", 2, 10, 4, 6, 4, 2, 3)
                .add("c", "nl", 1, 17, 7, 10, 0, 3, 2);
        var entries = new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry")));
        Stream.of(categories).forEach(category -> entries.add(category, "word"));
        Dictionary dictionary = categories.length == 0 ? null : DictionaryTable.read(entries, warning -> {});
        Run run = Tables.differences(scores, "en");
        return result(
                dictionary == null ? run : run.with(Differences.DICTIONARY, DictionaryTable.of(dictionary)),
                Differences.SUMMARY);
    }

    @Test
    void theSummaryTakesItsGroupsAndLeavesFromTheDictionary() {
        MemoryTable summary = summary("Affect > joy", "Affect > fear", "life > work > boss", "life > home");

        assertThat(texts(summary, "Group"))
                .containsExactly("All categories", "Affect", "life", "Descriptors", "Punctuation");
        assertNear(numbers(summary, "Mean r"), 1e-12, 0.5, 1, -1, -1, 0.5);
        assertNear(numbers(summary, "Overall d"), 1e-12, 3 / Math.sqrt(41), 0.6, 0, NA, NA);
        assertNear(numbers(summary, "Leaves"), 0, 3, 2, 1, 0, 0);
        assertThat(texts(summary, "Note").get(0)).contains("Not in the dictionary", "age");
    }

    @Test
    void withoutADictionaryAFilesScoresHaveNoOverallD() {
        MemoryTable summary = summary();

        assertNear(cells(summary, 0, "Leaves", "Overall d"), 0, 0, NA);
        assertThat(texts(summary, "Note").get(0)).contains("give the dictionary");
    }

    @Test
    void anotherDictionaryIsRefused() {
        assertRefused(DictionaryTable.INPUT, () -> summary("food")).contains("none of the 5 variables");
    }

    /** The commas in each sentence, by a human translator and by an online system. */
    @Test
    void matchesROnTheTranslationsOfWmt22() {
        var scores = new MemoryTable(SCORES);
        for (String source : List.of("de", "ru", "zh")) {
            for (String rater : List.of("human", source)) {
                String name = "mt/wmt22/generaltest2022." + source + "-en."
                        + (rater.equals(source) ? "hyp.Online-B" : "ref.A") + ".en.gz";
                List<String> lines =
                        RealDataTest.file(name).start(Integer.MAX_VALUE).lines().toList();
                for (int line = 0; line < lines.size(); line++) {
                    scores.add(
                            source + line,
                            rater,
                            lines.get(line).replaceAll("[^,]", "").length());
                }
            }
        }

        MemoryTable table = table(scores, "human");

        String[] columns = {"Difference", "Lower", "Upper", "t", "d", "r", "Percent"};
        assertNear(
                cells(table, 0, columns),
                1e-10,
                0.001512096774194,
                -0.0276681530181,
                0.03069234656648,
                0.1016257658256,
                0.001458298985886,
                0.7979078696009,
                0.224382946896);
        assertNear(
                cells(table, 1, columns),
                1e-10,
                0.125,
                0.09757332254174,
                0.1524266774583,
                8.938113214846,
                0.1008298632724,
                0.877324577832,
                13.01652892562);
        assertThat(numbers(table, "p")[2]).isCloseTo(6.503191514302e-10, within(1e-19));
        assertThat(numbers(table, "TOST p")[2]).isCloseTo(9.892129968302e-12, within(1e-19));
    }

    @Test
    void ratersWhoEachTranslateTheirOwnTargetsLoseNone() {
        var table = new MemoryTable(Tables.SCORES);
        for (int target = 0; target < 8; target++) {
            table.add("t" + target, "en", target % 3).add("t" + target, target < 4 ? "nl" : "pt", target % 5);
        }
        MemoryTable result = table(table, "en");

        assertNear(numbers(result, "Dropped"), 0, 4, 4);
        assertThat(warnings).isEmpty();
    }
}
