package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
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
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.RealDataTest;
import org.lexitally.engine.ops.compare.Tables;

/**
 * Long decimals are from R: irr 0.84.1, psych 2.6.1 and irrCAC 1.0. {@link AgreementCoverageTest} tests the limits.
 */
class KappasTest {
    private static final Table GAPS = scores(
            rater(1, 2, 3, 3, 2, 1, 4, 1, 2, NA, 4, 3),
            rater(1, 2, 3, 2, 2, 2, 4, 1, 3, NA, 3, NA),
            rater(2, 2, 3, 3, 1, 4, 4, NA, 2, 1, 4, 3));

    private final List<String> warnings = new ArrayList<>();

    private static Run kappas(Table table, boolean ordinal, String levels) {
        return Tables.agreementOn(table)
                .with(Agreement.SCALE, ordinal ? Agreement.Scale.ORDINAL : Agreement.Scale.NOMINAL)
                .with(Agreement.LEVELS, levels);
    }

    private Run.Result run(Table table, boolean ordinal, String levels, String... variables) {
        return Tables.execute(
                kappas(table, ordinal, levels).with(StatisticsSettings.VARIABLES, List.of(variables)), warnings::add);
    }

    /** From a sheet with a column for each rater, whose cells are given with bars between them. */
    private Run.Result sheet(boolean ordinal, String levels, String... raters) {
        List<String> names = List.of("A", "B", "C").subList(0, raters.length);
        var table = new MemoryTable(new Columns(names.stream().map(Column::text).toList()));
        List<String[]> cells =
                Stream.of(raters).map(rater -> rater.split("\\|", -1)).toList();
        IntStream.range(0, cells.get(0).length)
                .forEach(row -> table.add(cells.stream().map(own -> own[row]).toArray()));
        return Tables.execute(kappas(table, ordinal, levels).with(Agreement.RATER_COLUMNS, names), warnings::add);
    }

    /** Of the statistic's first row. */
    private static double[] found(Run.Result result, KappaStatistic statistic, String... columns) {
        MemoryTable table = result.table(Agreement.COEFFICIENTS);
        return cells(table, texts(table, "Statistic").indexOf(statistic.label), columns);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            PERCENTAGE,      33.3333333333,  9
            PAIRWISE,        60.6060606061,  11
            FLEISS,          0.335227272727, 9
            FLEISS_ALL,      0.468181818182, 12
            ALPHA_NOMINAL,   0.449152542373, 11
            ALPHA_ORDINAL,   0.641168435431, 11
            ALPHA_INTERVAL,  0.634146341463, 11
            COHEN,           0.459459459459, 10
            COHEN_LINEAR,    0.642857142857, 10
            COHEN_QUADRATIC, 0.80198019802,  10
            """)
    void matchesRWithMissingRatings(KappaStatistic statistic, double value, int targets) {
        assertNear(
                found(run(GAPS, true, ""), statistic, "Value", "Targets", "Dropped"),
                1e-10,
                value,
                targets,
                12 - targets);
    }

    /** {@code prop.test(3, 9, correct = FALSE)} */
    @Test
    void aPercentageHasWilsonsLimits() {
        assertNear(
                found(run(GAPS, true, ""), KappaStatistic.PERCENTAGE, "Lower", "Upper"),
                1e-9,
                12.0583818387,
                64.579786442);
    }

    @ParameterizedTest
    @CsvSource({"None", "NONE", "-", "n.a.", "<NA>", "#DIV/0!", "missing", "NA"})
    void aWordForNothingIsNoRatingAmongNumbers(String word) {
        for (String levels : List.of("", "1,2,3")) {
            Run.Result result = sheet(true, levels, word + "|1|2|3", "1|1|2|3", "1|1|" + word + "|3");

            assertNear(found(result, KappaStatistic.ALPHA_INTERVAL, "Value", "Targets"), 1e-12, 1, 4);
        }
        assertThat(warnings).hasSize(word.equalsIgnoreCase("none") ? 1 : 0);
    }

    @Test
    void noneIsARatingAmongWordsOrWhereItIsListed() {
        assertNear(found(sheet(false, "", "none|mild|-", "None|severe|-"), KappaStatistic.PERCENTAGE, "Targets"), 0, 3);
        assertNear(found(sheet(true, "None,1,2", "none|1|2", "None|2|2"), KappaStatistic.PERCENTAGE, "Targets"), 0, 3);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anotherWordAmongNumbersGetsAWarning() {
        sheet(false, "", "1|2|keine|3", "1|2|2|3");

        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("\"keine\" stands among numbers, and counts as a rating");
    }

    @Test
    void theFurtherTablesMatchR() {
        Run.Result result = run(GAPS, true, "");

        assertNear(numbers(result.table(Agreement.SUMMARY), "Alpha"), 1e-11, 0.4, 0.285714285714, 0.545454545455, 0.6);
        assertNear(
                numbers(result.table(Agreement.LEFT_OUT), "Value"),
                1e-11,
                0.479591836735,
                0.544215210356,
                0.808455284553);
        assertNear(cells(result.table(Agreement.LEFT_OUT), 2, "Change"), 1e-11, 0.808455284553 - 0.641168435431);
        assertNear(
                numbers(result.table(Agreement.SPEARMAN), "rho"),
                1e-11,
                0.816503165551,
                0.525985115337,
                0.493218502194);
    }

    @Test
    void matchesROnTheListsOfRatingsOfTweets() {
        var table = new MemoryTable(SCORES);
        RealDataTest.file("ground-truth/vader/tweets_anonDataRatings.txt.gz")
                .start(Integer.MAX_VALUE)
                .lines()
                .forEach(line -> {
                    String[] fields = line.split("\t", -1);
                    String[] ratings = fields[3].replaceAll("[\\[\\]]", "").split(",", -1);
                    IntStream.range(0, ratings.length)
                            .forEach(place -> table.add(fields[0], "place " + place, ratings[place]));
                });

        Run.Result result = Tables.execute(kappas(table, true, ""), warnings::add, Agreement.COEFFICIENTS);

        assertNear(found(result, KappaStatistic.FLEISS_ALL, "Value"), 1e-11, 0.259383783322);
        assertNear(found(result, KappaStatistic.ALPHA_ORDINAL, "Value"), 1e-11, 0.787880028914);
        // On 4,200 targets the limits come close to irrCAC's, which are symmetric.
        assertNear(found(result, KappaStatistic.FLEISS_ALL, "Lower", "Upper"), 1e-3, 0.254869817088, 0.263897749556);
        assertNear(found(result, KappaStatistic.ALPHA_ORDINAL, "Lower", "Upper"), 1e-3, 0.778629447868, 0.797130609961);
    }

    /** They agree on 3 of 4, and chance on 2. */
    @Test
    void wordsCountAsPeopleTypeThem() {
        Run.Result result = sheet(false, "", "Not sure|not  sure|yes\u00a0|YES|  |NA", " NOT SURE|yes|Yes|yes|yes|");

        assertNear(found(result, KappaStatistic.PERCENTAGE, "Value", "Targets", "Dropped"), 0, 75, 4, 2);
        assertNear(found(result, KappaStatistic.COHEN, "Value"), 1e-12, 0.5);
        assertThat(texts(result.table(Agreement.DESCRIPTIVES), "Rating"))
                .containsExactly("Not sure", "yes", "Not sure", "yes");
        assertNear(numbers(result.table(Agreement.DESCRIPTIVES), "Percent"), 0, 50, 50, 20, 80);
        assertThat(texts(result.table(Agreement.PAIRS), "Rating B")).containsExactly("Not sure", "yes", "yes");
        assertNear(numbers(result.table(Agreement.PAIRS), "Targets"), 0, 1, 1, 2);
        assertThat(result.table(Agreement.SPEARMAN).rows()).isEmpty();
        assertThat(String.join("\n", warnings)).contains("\"NA\" counts as no rating");
    }

    @Test
    void numbersCountAsPeopleTypeThemAndOrderBySize() {
        Run.Result result = sheet(true, "", "1|-1|0|10|2|-2|2.5", "+1.0|–1|-0|１０|02|−2,00|2,5");

        assertNear(found(result, KappaStatistic.PERCENTAGE, "Value"), 0, 100);
        assertThat(texts(result.table(Agreement.SUMMARY), "Rating"))
                .containsExactly("-2", "-1", "0", "1", "2", "2.5", "10");
        assertThat(warnings).first().asString().endsWith("count as one rating: \"2.5 / 2,5\".");
    }

    @Test
    void longCodesKeepAllTheirDigits() {
        Run.Result result = sheet(false, "", "900000000000000001|7", "900000000000000002|7");

        assertNear(found(result, KappaStatistic.PERCENTAGE, "Value"), 0, 50);
    }

    @Test
    void listedWordsAreTheirRanksAndNaCanBeOne() {
        Run.Result result = sheet(
                true,
                "NA; low, or none; mid; HIGH",
                "na|Low, or none|high|high|low, or none|NA|high",
                "NA|high|high|low, or none|low, or none|low, or none|High");

        assertNear(found(result, KappaStatistic.COHEN_LINEAR, "Value"), 1e-12, 0.4615384615385);
        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Statistic"))
                .doesNotContain(KappaStatistic.ALPHA_INTERVAL.label);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aStepThatNobodyGaveCountsOnlyIfListed() {
        assertNear(
                found(sheet(true, "1,2,3,4", "1|2|4|4|2|1|4", "1|4|4|2|2|2|4"), KappaStatistic.COHEN_LINEAR, "Value"),
                1e-12,
                0.4615384615385);
        assertThat(warnings).isEmpty();
        assertNear(
                found(sheet(true, "", "1|2|4|4|2|1|4", "1|4|4|2|2|2|4"), KappaStatistic.COHEN_LINEAR, "Value"),
                1e-12,
                0.4878048780488);
        assertThat(warnings).singleElement().asString().contains("nobody gave");
    }

    @Test
    void slipsAndDifferentVocabulariesGetAWarning() {
        sheet(false, "", "positive|postive|relevant|irrelevant|no|no.", "1|1|0|0|1|0");

        assertThat(String.join("\n", warnings))
                .contains("different: \"positive / postive\", \"no / no.\".", "no rating in common");
    }

    @Test
    void oneRatingThroughoutHasNoKappa() {
        MemoryTable table = sheet(true, "", "1|1|1", "1|1|1").table(Agreement.COEFFICIENTS);

        assertNear(numbers(table, "Value"), 0, NA, NA, NA, NA, 100, NA, NA, NA);
        assertThat(texts(table, "Note").get(0)).contains("all ratings are the same");
    }

    /** With even shares, kappa is 2 p − 1 for a share p that agree. Wilson's limit for 10 of 10 is 10 / (10 + t²). */
    @Test
    void perfectAgreementStillHasALowerLimit() {
        MemoryTable table = sheet(false, "", "a|b|".repeat(4) + "a|b", "a|b|".repeat(4) + "a|b")
                .table(Agreement.COEFFICIENTS);

        double t = 2.262157162798;
        assertNear(cells(table, 0, "Value", "Lower", "Upper"), 1e-9, 1, 2 * 10 / (10 + t * t) - 1, 1);
        assertThat(texts(table, "Strength")).containsExactly("almost perfect", "reliable", null, "almost perfect");
    }

    @Test
    void emptySheetsAndOneTargetGiveNoKappa() {
        assertThat(numbers(sheet(true, "", "||", "||", "||").table(Agreement.COEFFICIENTS), "Value"))
                .containsOnly(NA);
        MemoryTable one = sheet(false, "", "a", "b").table(Agreement.COEFFICIENTS);

        assertNear(numbers(one, "Value"), 0, NA, NA, 0, NA);
        assertThat(texts(one, "Note").get(0)).contains("Fewer than 2 targets");
    }

    @Test
    void mistakesNameTheirSetting() {
        assertRefused(Agreement.LEVELS, () -> sheet(true, "", "1|good", "2|2"))
                .contains("order is not known: \"good\"");
        assertRefused(Agreement.LEVELS, () -> sheet(false, "good, bad", "good|bad", "good|bda"))
                .contains("Row 2, rater \"B\"", "Did you mean \"bad\"?");
        assertRefused(Agreement.LEVELS, () -> sheet(true, "1, 2, 1.0", "1", "2"))
                .contains("each once");
        assertRefused(Agreement.LEVELS, () -> sheet(true, "low mid high", "1", "2"))
                .contains("commas");
        assertRefused(Agreement.RATER_COLUMNS, () -> sheet(false, "", "a|b")).contains("two or more");
        assertRefused(StatisticsSettings.VARIABLES, () -> run(GAPS, false, "", "id"))
                .contains("names the target");
        assertRefused(null, () -> run(scores(), false, "")).contains("no row");
    }

    @Test
    void textsAreNoRatingsUnlessPicked() {
        var table = new MemoryTable(new Columns(Stream.of("id", "language", "Text", "body", "topic")
                .map(Column::text)
                .toList()));
        IntStream.range(0, 2400).forEach(row -> table.add(row / 2, row % 2, "same", "text " + row / 2, row % 3));

        assertThat(texts(run(table, false, "").table(Agreement.COEFFICIENTS), "Variable"))
                .containsOnly("topic");
        assertThat(warnings).first().asString().contains("more than 1,000", "\"body\"", "left out");
        assertRefused(Agreement.SCALE, () -> run(table, false, "", "body", "topic"))
                .contains("more than 1,000");
    }

    /** A third of the targets are split, and both ratings are as common, so kappa is (2/3 − 1/2) / (1/2). */
    @Test
    void aCrowdWithTwoRatersForEachTargetHasFleissKappa() {
        var table = new MemoryTable(SCORES);
        IntStream.range(0, 600).forEach(row -> table.add(row / 2, "worker " + row % 150, row % 6 / 3));

        Run.Result result = run(table, false, "");

        assertNear(found(result, KappaStatistic.FLEISS, "Value", "Targets"), 1e-12, 1 / 3.0, 300);
        assertThat(texts(result.table(Agreement.COEFFICIENTS), "Note"))
                .last()
                .asString()
                .contains("no rows for pairs");
        assertThat(warnings).isEmpty();
        assertThat(kappas(table, false, "")
                        .execute(Agreement.HEAT_MAP)
                        .plot(Agreement.HEAT_MAP)
                        .title())
                .contains("Too many raters");
    }

    /** Without gaps, alpha is Fleiss' kappa corrected for the number of ratings. */
    @Property(tries = 50, seed = "8")
    void theOrderOfRowsDoesNotMatterAndAlphaFollowsFleiss(@ForAll long seed) {
        var random = new Random(seed);
        MemoryTable table = scores(
                Stream.generate(() -> random.ints(20, 0, 4).asDoubleStream().toArray())
                        .limit(3)
                        .toArray(double[][]::new));
        List<Row> rows = new ArrayList<>(table.rows());
        Collections.shuffle(rows, random);
        var shuffled = new MemoryTable(SCORES);
        rows.forEach(row -> shuffled.add(row.text(0), row.text(1), row.number(2)));

        Run.Result result = run(table, true, "");

        assertNear(
                found(run(shuffled, true, ""), KappaStatistic.ALPHA_ORDINAL, "Value", "Lower"),
                1e-12,
                found(result, KappaStatistic.ALPHA_ORDINAL, "Value", "Lower"));
        double fleiss = found(result, KappaStatistic.FLEISS, "Value")[0];
        assertNear(found(result, KappaStatistic.ALPHA_NOMINAL, "Value"), 1e-12, 1 - (1 - fleiss) * 59 / 60);
    }
}
