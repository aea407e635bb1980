package org.lexitally.engine.ops.study.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.study.sample.Allocation;
import org.lexitally.engine.ops.study.sample.ValidationSample;

/** The form with all the scores, Validation Sample's key and the returned sheets. */
class SampleKeyTest {
    private static final Columns SCORES =
            Columns.of(Column.text("text"), Column.text("language"), Column.number("score"));
    private static final Columns SHEETS =
            Columns.of(Column.text("Rater"), Column.text("Item"), Column.text("Text"), Column.text("Rating"));

    private List<Object[]> texts = posts("post");
    private MemoryTable key;
    private List<Object[]> sheets;

    /** One post in ten scores 1. People rate those 3 and 4, and the others 1 and 2, so the true mean is 1.7. */
    private static List<Object[]> posts(String word) {
        return IntStream.range(0, 400)
                .mapToObj(
                        i -> new Object[] {"-a " + word + " no. " + i, i < 200 ? "en" : "nl", i % 10 == 0 ? 1.0 : 0.0})
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static MemoryTable table(Columns columns, List<Object[]> rows) {
        var table = new MemoryTable(columns);
        rows.forEach(table::add);
        return table;
    }

    @BeforeEach
    void drawAndRate() {
        Run.Result sample = Run.of(ValidationSample.OPERATION)
                .with(ValidationSample.TEXTS, table(SCORES, texts))
                .with(ValidationSample.SIZE, 60)
                .with(ValidationSample.STRATIFY, ValidationSample.Stratification.SCORE)
                .with(ValidationSample.SCORE, "score")
                .with(ValidationSample.ALLOCATION, Allocation.EQUAL)
                .with(ValidationSample.SHUFFLE, true)
                .execute();
        key = sample.table(ValidationSample.KEY);
        sheets = new ArrayList<>();
        sample.table(ValidationSample.SHEETS).read(row -> {
            int rating = (row.text(2).endsWith("0") ? 3 : 1) + (row.text(0).equals("Rater 2") ? 1 : 0);
            sheets.add(new Object[] {row.text(0), row.text(1), row.text(2), String.valueOf(rating)});
        });
    }

    private Run withDefaults() {
        return Run.of(Calibrator.OPERATION)
                .with(Calibrator.SCORES, table(SCORES, texts))
                .with(Calibrator.KEY, key)
                .with(Calibrator.SHEETS, table(SHEETS, sheets));
    }

    private Run run() {
        return withDefaults().with(Calibrator.SCALE, "1 to 5");
    }

    private void assertRefused(Run run, String... parts) {
        assertThatThrownBy(run::execute).isInstanceOf(InputException.class).hasMessageContainingAll(parts);
    }

    private void assertTrueMeanWithNoWarning() {
        Results results = Results.of(run());
        assertThat(results.estimates("Estimate")).containsExactly(new double[] {1.7}, within(1e-12));
        assertThat(results.warnings()).isEmpty();
    }

    @Test
    void theKeysWeightsUndoTheOversamplingOfHighScores() {
        assertTrueMeanWithNoWarning();
        assertThat(Results.of(run()).estimates("Ratings Mean")[0]).isCloseTo(1.7, within(1e-12));
        assertThat(Results.of(run().with(Calibrator.GROUP, "language")).estimates("Estimate"))
                .containsExactly(new double[] {1.7, 1.7}, within(1e-12));
    }

    @Test
    void theRating99GivesNoResultAndNamesTheRaterAndTheItem() {
        Object[] slip = sheets.get(70);
        slip[3] = "99";

        assertRefused(run(), "Rater 2 gave item " + slip[1] + " the rating 99", "scale of 1 to 5");
        assertRefused(withDefaults(), "Rater 2 gave item " + slip[1] + " the rating 99");
    }

    @Test
    void aRatingOfNaIsLeftOut() {
        Object[] skipped = sheets.subList(60, 120).stream()
                .filter(row -> row[3].equals("4"))
                .findFirst()
                .orElseThrow();
        skipped[3] = "NA";
        Results results = Results.of(run());

        // That text's mean falls by a half, and it stands for a thirtieth of a tenth of the texts.
        assertThat(results.estimates("Estimate")[0]).isCloseTo(1.7 - 0.5 / 300, within(1e-12));
        assertThat(results.estimates("Rated")).containsExactly(60);
        assertThat(results.warnings()).singleElement().asString().contains("(\"Rater 2: 1\")");
    }

    @Test
    void theSheetsOfAnotherSampleAreRefused() {
        List<Object[]> earlier = sheets;
        texts = posts("tweet");
        drawAndRate();
        sheets = earlier;

        assertRefused(run(), "the sheet of Rater 1 belongs to another sample");
    }

    @Test
    void aKeyOfOtherTextsIsRefused() {
        texts = posts("tweet");

        assertRefused(run(), "The key is of other texts", "lacks 60 items");
    }

    @Test
    void textsThatCameOrWentAfterTheSampleAreRefused() {
        texts.add(new Object[] {"a later post", "en", 0.0});
        assertRefused(run(), "stands for 400 texts", "has 401 texts");

        List<String> drawn = key.rows().stream().map(row -> row.text(3)).toList();
        texts.removeIf(row -> !drawn.contains(row[0]));
        assertRefused(run(), "stands for 400 texts", "has 60 texts");
    }

    @Test
    void itemsThatNobodyRatedAreCountedAndTheirStratumIsWeighedAnew() {
        Object item = sheets.get(0)[1];
        sheets.removeIf(row -> row[1].equals(item));
        Results results = Results.of(run());

        assertThat(results.estimates("Ratings Mean")[0]).isCloseTo(1.7, within(1e-12));
        assertThat(results.warnings()).singleElement().asString().startsWith("Nobody rated 1 item (\"" + item);
    }

    @Test
    void aStratumThatNobodyRatedGivesNoEstimate() {
        sheets.removeIf(row -> row[2].toString().endsWith("0"));
        Results results = Results.of(run());

        assertThat(results.estimates("Estimate")[0]).isNaN();
        assertThat(results.notes()).containsExactly("No text was rated in the stratum \"1\".");
    }

    @Test
    void blankSheetsAreRefused() {
        sheets.forEach(row -> row[3] = null);

        assertRefused(run(), "The sheets have no ratings");
    }

    @Test
    void anItemThatARaterRatedTwiceIsRefused() {
        Object item = sheets.get(0)[1];
        sheets.add(new Object[] {"rater 1 ", item, null, "2"});

        assertRefused(run(), "Rater 1 rated item " + item + " twice");
    }

    @Test
    void anItemThatTheKeyHasTwiceIsRefused() {
        key.add(key.rows().get(0).text(0), "0", 12.0, "a post", "en", 0.0);

        assertRefused(run(), "the key has item", "twice");
    }

    @Test
    void aMistypedOrMissingIdIsRefused() {
        sheets.get(0)[1] += "0";
        assertRefused(run(), "which the key lacks");
        sheets.get(0)[1] = null;
        assertRefused(run(), "Rater 1 gave a rating with no item");
    }

    @Test
    void aSheetWhoseColumnsWereSortedApartIsRefused() {
        sheets.get(0)[2] = sheets.get(1)[2];

        assertRefused(run(), "has the text of another item");
    }

    @Test
    void sheetsAsPeopleSaveThemGiveTheSameResult() {
        for (Object[] row : sheets) {
            row[1] = " " + row[1].toString().toLowerCase(Locale.ROOT);
            row[2] = row[2].toString().substring(1).replace("post", "pÃ¶st");
            row[3] += ",0 ";
        }
        sheets.add(new Object[4]);
        Collections.reverse(sheets);
        Collections.reverse(texts);
        texts.forEach(row -> row[0] = row[0].toString().replace(" ", "\r\n"));

        assertTrueMeanWithNoWarning();
    }

    @Test
    void theScoreIsThatOfTheTableSoAnotherDictionaryCanBeTried() {
        texts.forEach(row -> row[2] = 5 - (Double) row[2]);

        assertThat(Results.of(run()).estimates("r")[0]).isCloseTo(-1, within(1e-12));
        assertTrueMeanWithNoWarning();
    }

    @Test
    void equalTextsAreToldApartByTheirGroupAndScoreOrElseRefused() {
        texts.forEach(row ->
                row[0] = "the same " + row[2].toString().replace("1.0", "10").replace("0.0", "11"));
        drawAndRate();
        assertThat(Results.of(run().with(Calibrator.GROUP, "language")).estimates("Rated"))
                .containsExactly(Stream.of("en", "nl")
                        .mapToDouble(language -> key.rows().stream()
                                .filter(row -> row.text(4).equals(language))
                                .count())
                        .toArray());

        IntStream.range(0, 400).forEach(i -> texts.get(i)[2] = 2.0 + i);
        assertRefused(run(), "differ in their score or group");
    }

    @Test
    void rowsThatCouldNotBeDrawnAreLeftOut() {
        texts.add(new Object[] {null, "en", 0.0});
        texts.add(new Object[] {"a post in no known language", "en", null});
        drawAndRate();
        Results results = Results.of(run());

        assertThat(results.estimates("Estimate")[0]).isCloseTo(1.7, within(1e-12));
        assertThat(results.estimates("Texts")).containsExactly(400);
        assertThat(results.warnings()).hasSize(2).allMatch(warning -> warning.startsWith("1 row has no value"));
    }

    @Test
    void inputsInTheWrongPlaceAreNamed() {
        assertRefused(run().with(Calibrator.KEY, table(SHEETS, sheets)), "The key has no column \"Stratum\"");
        assertRefused(run().with(Calibrator.SHEETS, key), "The sheets have no column \"Rating\"");
        assertRefused(run().with(Calibrator.SHEETS, table(SCORES, texts)), "The sheets have no column \"Item\"");
        assertRefused(run().with(Calibrator.STRATUM, "language"), "The key tells the sample's strata");
        assertRefused(
                Run.of(Calibrator.OPERATION).with(Calibrator.SCORES, key).with(Calibrator.RATING, "language"),
                "of a sample's key");
        assertRefused(
                Run.of(Calibrator.OPERATION)
                        .with(Calibrator.SCORES, table(SCORES, texts))
                        .with(Calibrator.KEY, key),
                "Give both the key and the returned sheets");
    }

    @Test
    void theViewSaysWhatTheIntervalsAreForAndKeepsUsersTextAsText() {
        texts.forEach(row -> row[1] = row[1].equals("en") ? "<b>young" : "old");
        Run.Result result = run().with(Calibrator.GROUP, "language").execute(Calibrator.PAGE, Calibrator.PLOT);

        assertThat(result.text(Calibrator.PAGE))
                .contains("People rated 60 of 400 texts", "the texts of this table", "old − &lt;b&gt;young", "1.700 [")
                .doesNotContain("<b>");
        assertThat(result.fact(Methods.PARAGRAPH).orElseThrow())
                .contains("2 people rated 60 of the 400 texts on a scale of 1 to 5", "each of 2 strata", "95%", "Holm");
        assertThat(result.plot(Calibrator.PLOT).title()).endsWith("score");
    }

    @Test
    void theViewListsATextOnWhichTheScoreAndPeopleDiffer() {
        Object item =
                sheets.stream().filter(row -> row[3].equals("3")).findFirst().orElseThrow()[1];
        sheets.stream().filter(row -> row[1].equals(item)).forEach(row -> row[3] = "1");

        assertThat(run().execute(Calibrator.PAGE).text(Calibrator.PAGE))
                .containsSubsequence("Scored high and rated low", item + " -a post")
                .doesNotContain("Rated high and scored low");
    }
}
