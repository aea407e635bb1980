package org.lexitally.engine.ops.study.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.StatisticsSettings;

/** The form with one table, in which most rows have no rating. */
class RatingColumnTest {
    private final MemoryTable table = new MemoryTable(
            Columns.of(Column.text("group"), Column.text("band"), Column.number("score"), Column.text("rating")));

    private void add(int rows, String group, String band, Double score, String rating) {
        IntStream.range(0, rows).forEach(row -> table.add(group, band, score, rating));
    }

    /** The sample has 10% at a score of 0 and 50% at 1, in equal numbers. Three quarters of all texts score 1. */
    private void addGroup(String group) {
        add(2, group, "low", 0.0, "1");
        add(18, group, "low", 0.0, "0");
        add(10, group, "high", 1.0, "1");
        add(10, group, "high", 1.0, "0");
        add(30, group, "low", 0.0, null);
        add(130, group, "high", 1.0, null);
    }

    private Run run() {
        return Run.of(Calibrator.OPERATION).with(Calibrator.SCORES, table);
    }

    private Results grouped() {
        return Results.of(run().with(Calibrator.GROUP, "group"));
    }

    @Test
    void theEstimateMovesTheRatingsMeanToTheMeanScoreOfAllTexts() {
        addGroup("en");
        Results results = Results.of(run());

        assertThat(results.texts(Calibrator.ESTIMATES, "Group")).containsExactly("All texts");
        assertThat(results.estimates("Ratings Mean")[0]).isCloseTo(0.3, within(1e-12));
        assertThat(results.estimates("Estimate")[0]).isCloseTo(0.25 * 0.1 + 0.75 * 0.5, within(1e-12));
        assertThat(results.estimates("Rated")).containsExactly(40);
        assertThat(results.estimates("Texts")).containsExactly(200);
        assertThat(results.differences("p")).isEmpty();
        assertThat(results.notes()).containsExactly("");
        assertThat(results.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 to 1  | 99   | the rating 99, which is off the scale of 0 to 1
            -4..4   | 99   | the rating 99, which is off the scale of -4 to 4
            0-5     | -9   | the rating -9, which is off the scale of 0 to 5
            0,1     | 1,5  | the rating 1.5, which is off
            −4 TO 4 | none | the rating "none", which is not a number
            """)
    void aRatingOffTheScaleGivesNoResult(String scale, String rating, String message) {
        addGroup("en");
        add(1, "en", "low", null, rating);

        assertThatThrownBy(() -> run().with(Calibrator.SCALE, scale).execute())
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Row 201", message);
    }

    @Test
    void anotherScaleIsAskedForAndTheFurthestRatingIsNamed() {
        List.of("2", "5", "99", "1", "3").forEach(rating -> add(1, "en", "low", 1.0, rating));

        assertThatThrownBy(() -> run().execute()).isInstanceOfSatisfying(InputException.class, mistake -> {
            assertThat(mistake).hasMessageContainingAll("Row 3", "rating 99", "as 3 others are");
            assertThat(mistake.argument()).contains(Calibrator.SCALE);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "5", "5 to 1", "3 to 3", "1,2,3", "low to high"})
    void aScaleNeedsTwoEndsInOrder(String scale) {
        assertThatThrownBy(() -> run().with(Calibrator.SCALE, scale).execute())
                .hasMessageContaining("Give the lowest rating and then the highest");
    }

    @Test
    void spellingsOfALanguageAndOfNoRatingChangeNothing() {
        addGroup("en");
        add(1, " EN ", "low", 0.0, "NA");
        add(3, "English", "high", 1.0, " n/a ");

        assertThat(grouped().estimates("Estimate")).containsExactly(new double[] {0.4}, within(1e-12));
        assertThat(grouped().warnings()).isEmpty();
    }

    @Test
    void rowsWithNoScoreOrNoGroupAreCountedAndLeftOut() {
        addGroup("en");
        add(3, "en", "low", null, "1");
        add(1, " ", "low", 7.0, "1");
        add(2, "zh", "low", null, "1");
        Results results = grouped();

        assertThat(results.estimates("Estimate")[0]).isCloseTo(0.4, within(1e-12));
        assertThat(results.estimates("Texts")).containsExactly(200, 0);
        assertThat(results.warnings())
                .containsExactly(
                        "5 rows have no value in column \"score\". The estimates are of the other texts.",
                        "1 row has no value in column \"group\". The estimates are of the other texts.",
                        "There is no estimate for 1 group (\"zh\"). No text has a score.");
    }

    @Test
    void aGroupWithTooFewRatingsKeepsItsRowAndBorrowsNothing() {
        addGroup("en");
        add(50, "nl", "low", 2.0, null);
        add(50, "de", "low", 1.0, null);
        add(1, "de", "low", 1.0, "1");
        add(50, "fr", "low", 9.0, null);
        add(1, "fr", "low", 1.0, "1");
        add(3, "fr", "low", 0.0, "0");
        Results results = grouped();

        assertThat(results.estimates("Rated")).containsExactly(40, 0, 1, 4);
        assertThat(results.texts(Calibrator.ESTIMATES, "Estimate").subList(1, 4))
                .containsExactly("", "", "0.25");
        assertThat(results.estimates("Score Mean")[1]).isEqualTo(2);
        assertThat(results.notes().get(3)).contains("from the ratings alone");
        assertThat(results.differences("p")[0]).isNaN();
        assertThat(results.differences("Holm p")[2]).isEqualTo(results.differences("p")[2]);
        assertThat(results.warnings())
                .satisfiesExactly(
                        none -> assertThat(none).startsWith("There is no estimate for 2 groups (\"nl\", \"de\")"),
                        few -> assertThat(few).startsWith("Fewer than 30 texts were rated in 1 group (\"fr\")"));
    }

    @Test
    void aConstantScoreLeavesTheRatingsAlone() {
        add(10, "en", "low", 0.1 + 0.2, "1");
        add(30, "en", "low", 0.3, "0");
        add(100, "en", "low", 5.0, null);
        Results results = grouped();

        assertThat(results.estimates("Estimate")[0]).isCloseTo(0.25, within(1e-12));
        assertThat(results.estimates("Upper")).isEqualTo(results.estimates("Ratings Upper"));
        assertThat(results.estimates("r")[0]).isNaN();
        assertThat(results.notes().get(0)).contains("same score");
    }

    @Test
    void constantRatingsOrAPerfectScoreLeaveRoomForWhatTheSampleMissed() {
        for (double score : List.of(0.0, 1.0)) {
            add(20, "en", "low", score, "0");
            add(20, "nl", "low", score, String.valueOf(score));
            add(500, "en", "low", score, null);
            add(500, "nl", "low", score, null);
        }
        Results results = grouped();

        assertThat(results.estimates("Estimate")).containsExactly(new double[] {0, 0.5}, within(1e-12));
        assertThat(results.estimates("Upper")).containsExactly(new double[] {0.09, 0.545}, within(0.005));
        assertThat(results.notes())
                .containsExactly(
                        "All rated texts have the same rating, so there is no r.",
                        "A perfect r has no confidence interval.");
    }

    @Test
    void anEstimateStaysOnTheScale() {
        add(20, "en", "low", 0.0, "0");
        add(20, "en", "low", 1.0, "1");
        add(100, "en", "low", 50.0, null);

        assertThat(grouped().estimates("Estimate")).containsExactly(1);
        assertThat(grouped().notes().get(0)).contains("lay off the scale");
    }

    @Test
    void whereAllTextsAreRatedNothingIsUncertain() {
        add(1, "en", "low", 0.0, "0");
        add(3, "en", "low", 1.0, "1");
        add(1, "nl", "low", 1.0, "0");
        Results results = grouped();

        assertThat(results.estimates("Lower")).containsExactly(0.75, 0);
        assertThat(results.estimates("Upper")).containsExactly(0.75, 0);
        assertThat(results.differences("Difference")).containsExactly(-0.75);
        assertThat(results.differences("p")[0]).isNaN();
        assertThat(results.warnings()).isEmpty();
    }

    @Test
    void aReversalOfTheRawScoresIsNoted() {
        addGroup("en");
        add(40, "de", "low", 3.0, "0");
        add(200, "de", "low", 3.0, null);

        assertThat(grouped().texts(Calibrator.DIFFERENCES, "Note"))
                .containsExactly("The raw scores differ the other way.");
    }

    @Test
    void strataWeighTheRatingsAndTheCorrelation() {
        addGroup("en");
        Results results = Results.of(run().with(Calibrator.STRATUM, "band"));

        assertThat(results.estimates("Ratings Mean")[0]).isCloseTo(0.4, within(1e-12));
        assertThat(results.estimates("Estimate")[0]).isCloseTo(0.4, within(1e-12));
        // The phi of all texts: the difference of the shares, times the SD of the score over that of the rating.
        assertThat(results.estimates("r")[0]).isCloseTo(0.4 * Math.sqrt(0.25 * 0.75 / (0.4 * 0.6)), within(1e-12));
    }

    @Test
    void aStratumThatNobodyRatedLeavesItsGroupsWithNoEstimate() {
        addGroup("en");
        addGroup("nl");
        add(5, "nl", "top", 9.0, null);
        Results results = Results.of(run().with(Calibrator.GROUP, "group").with(Calibrator.STRATUM, "band"));

        assertThat(results.estimates("Estimate")[0]).isCloseTo(0.4, within(1e-12));
        assertThat(results.estimates("Estimate")[1]).isNaN();
        assertThat(results.warnings())
                .containsExactly(
                        "There is no estimate for 1 group (\"nl\"). No text was rated in the stratum \"top\".");
    }

    @Test
    void mistakenColumnsAreRefused() {
        assertThatThrownBy(() -> run().execute()).hasMessage("The table of scores has no rows.");
        IntStream.range(0, 501).forEach(row -> add(1, "group " + row, "low", 1.0, null));

        assertThatThrownBy(() -> run().execute()).hasMessageContaining("No text with a score has a rating");
        assertThatThrownBy(this::grouped).hasMessageContaining("more than 500 groups");
        assertThatThrownBy(() -> run().with(Calibrator.RATING, "score").execute())
                .hasMessageContaining("both the score and the rating");
        assertThatThrownBy(() -> run().with(Calibrator.SCORE, "band").execute())
                .hasMessageContaining("does not hold numbers");
        add(1, "en", "low", Double.POSITIVE_INFINITY, null);
        assertThatThrownBy(() -> run().execute()).hasMessageContaining("Row 502: the score is infinite");
    }

    private static Results random(long seed, int rated, double unit, double level) {
        var random = new Random(seed);
        var texts = new MemoryTable(
                Columns.of(Column.text("group"), Column.text("band"), Column.number("score"), Column.number("rating")));
        for (int i = 0; i < 400; i++) {
            double score = random.nextInt(3) == 0 ? random.nextExponential() : 0;
            Integer rating = random.nextDouble() < 0.05 + 0.1 * (i % 3) + score / 4 ? 1 : 0;
            texts.add("group " + i % 3, score > 0 ? "high" : "low", 7 + unit * score, i < rated ? rating : null);
        }
        return Results.of(Run.of(Calibrator.OPERATION)
                .with(Calibrator.SCORES, texts)
                .with(Calibrator.GROUP, "group")
                .with(Calibrator.STRATUM, seed % 2 == 0 ? "" : "band")
                .with(StatisticsSettings.CONFIDENCE, level));
    }

    @Property(tries = 60, seed = "1")
    void limitsLieOnTheScaleAroundTheEstimateWhateverTheUnitOfTheScore(
            @ForAll long seed, @ForAll @IntRange(min = 20, max = 400) int rated) {
        Results results = random(seed, rated, 1, 0.95);
        Results rescaled = random(seed, rated, -250, 0.95);

        for (int group = 0; group < 3; group++) {
            assertThat(new double[] {
                        0,
                        results.estimates("Lower")[group],
                        results.estimates("Estimate")[group],
                        results.estimates("Upper")[group],
                        1
                    })
                    .isSorted();
        }
        for (String column : List.of("Estimate", "Lower", "Upper")) {
            assertThat(rescaled.estimates(column)).containsExactly(results.estimates(column), within(1e-7));
        }
    }

    @Property(tries = 60, seed = "1")
    void aDifferenceIsSignificantJustWhereItsIntervalExcludesZero(
            @ForAll long seed, @ForAll @IntRange(min = 50, max = 99) int percent) {
        Results results = random(seed, 150, 1, percent / 100.0);

        for (int pair = 0; pair < 3; pair++) {
            assertThat(results.differences("p")[pair] < 1 - percent / 100.0)
                    .isEqualTo(results.differences("Lower")[pair] * results.differences("Upper")[pair] > 0);
        }
    }
}
