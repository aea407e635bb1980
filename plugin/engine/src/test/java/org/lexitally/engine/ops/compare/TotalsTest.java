package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;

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
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/** Rows of sums and means are refused, and ratings that merely look so are not. */
class TotalsTest {

    /** The sums are 21 and 23, and the means 3 and 3.286. */
    private static final String ITEMS = "a 1 2; b 4 3; c 2 5; d 5 4; e 3 1; f 2 4; g 4 4";

    /** From rows of a label and two ratings, where _ is an empty cell. */
    private static MemoryTable sheet(String rows) {
        var table = new MemoryTable(Columns.of(Column.text("item"), Column.number("A"), Column.number("B")));
        for (String row : rows.replace("ITEMS", ITEMS).split("; ")) {
            String[] cells = row.replace("_", "NaN").split(" ");
            table.add(cells[0].equals("NaN") ? null : cells[0], Double.valueOf(cells[1]), Double.valueOf(cells[2]));
        }
        return table;
    }

    private static MemoryTable icc(MemoryTable sheet) {
        return Tables.agreementOn(sheet)
                .with(Agreement.RATER_COLUMNS, List.of("A", "B"))
                .execute()
                .table(Agreement.COEFFICIENTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ITEMS; Yhteensä 21 23                               | Row 8 ("Yhteensä")
            ITEMS; _ 21 23                                      | Row 8 holds
            ITEMS; _ _ _; _ 21 23                               | Row 9
            x 21 23; ITEMS                                      | Row 1
            ITEMS; x 3 3.29                                     | Row 8
            ITEMS; x 3 3.3                                      | Row 8
            ITEMS; x 3 3.285714286; y 1.41 1.38; z 21 23        | Row 8
            ITEMS; h _ 2; x 21 25                               | Row 9
            ITEMS; h 1 1; i 1 1; j 1 1; k 1 1; l 1 1; x 26 28; ITEMS | Row 13
            a -1 2; b 3 3; c 2 -1; d 3 2; e -1 1; f 2 2; x 8 9  | Row 7
            ITEMS; x 21 23; h 2 1; i 5 4; j 1 3; k 3 3; l 4 2; m 2 2; y 17 15 | Row 15
            ITEMS; Total 22 25                                  | Row 8 ("Total")
            a 1 2; b 4 3; Summe: 5 5                            | Row 3
            a 1 2; b 5 4; Moyenne 3 3                           | Row 3
            a 1.25 2.11; b 0.33 0.5; c 4.07 3.9; d 2.5 2; e 0.67 1.1; x 8.81 9.6 | Row 6
            """)
    void aRowOfSumsOrMeansIsNamed(String rows, String place) {
        assertRefused(null, () -> icc(sheet(rows))).startsWith(place).contains("sums or the means", "Remove it");
    }

    @Test
    void theStandardizerRefusesARowOfSumsToo() {
        Run summed = Tables.standardizer(sheet("ITEMS; x 21 23"), null, Standardizer.Method.Z_SCORE, "A", "B");
        assertRefused(null, summed::execute).startsWith("Row 8 holds the sums");
        Run rated = Tables.standardizer(sheet("ITEMS; x 21 1"), null, Standardizer.Method.Z_SCORE, "A", "B");
        assertThat(numbers(rated.execute().table(Standardizer.TABLE), "Mean")).containsExactly(42 / 8.0, 24 / 8.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a 1 2; b 2 4; c 3 6                           | 3
            a 1 1; b 2 2; c 3 3; d 4 4; e 10 10           | 5
            a 1 2; b 5 4; c 2 1; d 4 5; e 3 3; f 3 3      | 6
            ITEMS; h 21 22                                | 8
            ITEMS; total 3 4                              | 8
            a -.1 -.1; b .2 .2; c .15 .1; d -.2 -.2; e .16 .2; f .21 .2 | 6
            a 0 0; b 1 1; c 0 0; d 0 0; e 0 0; f 1 1      | 6
            """)
    void aCoincidenceIsATarget(String rows, int targets) {
        assertThat(numbers(icc(sheet(rows)), "Targets")).containsExactly(targets);
    }

    @Test
    void aLongTableIsRefusedByAgreementDifferencesAndTheKappas() {
        MemoryTable table = scores(rater(1, 4, 2, 5, 3, 2, 17), rater(2, 3, 5, 4, 1, 4, 19));
        Run kappas = Tables.agreementOn(table).with(Agreement.SCALE, Agreement.Scale.ORDINAL);

        assertRefused(null, () -> agreement(table)).startsWith("Row 7 (\"doc7\")");
        assertRefused(null, () -> Tables.differences(table, "en").execute()).startsWith("Row 7");
        assertRefused(null, () -> kappas.execute(Agreement.COEFFICIENTS)).startsWith("Row 7");
    }

    @Test
    void aRaterWhoIsTheMeanOfTheOthersIsNamed() {
        MemoryTable table = scores(
                rater(1, 4, 2, 5, 3, 2, 4, 1, 5),
                rater(2, 3, 5, 4, 1, 4, 1, 3, 2),
                rater(1.5, 3.5, 3.5, 4.5, 2, 3, 2.5, 2, 3.5));

        assertRefused(null, () -> agreement(table)).startsWith("The rater \"pt\" holds the sums or the means");
    }

    /** Ratings from 1 to 5, or scores with two decimals, from raters who mostly agree. */
    @Property(tries = 300, seed = "14")
    void randomRatingsPassAndTheirSumsDoNot(@ForAll long seed) {
        var random = new Random(seed);
        double unit = random.nextBoolean() ? 1 : 0.37;
        double[] first = random.ints(random.nextInt(6, 40), 1, 6)
                .mapToDouble(i -> i * unit)
                .toArray();
        double[] second = DoubleStream.of(first)
                .map(value -> random.nextInt(4) == 0 ? value + unit : value)
                .toArray();
        double[][] summed = Stream.of(first, second)
                .map(own -> DoubleStream.concat(
                                DoubleStream.of(own),
                                DoubleStream.of(DoubleStream.of(own).sum()))
                        .toArray())
                .toArray(double[][]::new);

        assertThat(numbers(agreement(scores(first, second)).table(Agreement.COEFFICIENTS), "Targets"))
                .containsOnly(first.length);
        assertRefused(null, () -> agreement(scores(summed))).contains("sums or the means");
    }

    /** The mean of three people's ratings beside a sum of weights. Some row always equals the mean or sum of those above it. */
    @Test
    void ratingsInThirdsAreNoSumsOrMeans() {
        var random = new Random(14);
        for (int study = 0; study < 300; study++) {
            double[] scores = random.ints(400, -2, 3).asDoubleStream().toArray();
            double[] means = DoubleStream.of(scores)
                    .map(score -> score + (random.nextInt(5) - 2) / 3.0)
                    .toArray();
            Run.Result result = Tables.agreementOn(Tables.scores(scores, means)).execute(Agreement.DESCRIPTIVES);
            assertThat(Tables.numbers(result.table(Agreement.DESCRIPTIVES), "n"))
                    .containsExactly(400, 400);
        }
    }
}
