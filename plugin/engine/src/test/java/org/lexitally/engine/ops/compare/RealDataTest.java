package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.ops.compare.standardize.Boxes;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/**
 * Results of R, psych and nlme on the commas and the digits in each NTREX sentence, and on tweets. Both counts are full
 * of ties. The digits are missing where there are none, so each pair of languages has other targets.
 */
public class RealDataTest {
    /** The tweets are not in UTF-8, and only ASCII characters count here. */
    public static TextFile file(String name) {
        Path path = PublicData.file(name);
        return new TextFile(name, () -> Files.newInputStream(path), StandardCharsets.ISO_8859_1);
    }

    private static MemoryTable ntrex(ToDoubleFunction<String> measure) {
        return scores(Stream.of("src.eng", "ref.nld", "ref.por-BR", "ref.ron")
                .map(name -> file("corpora/ntrex/newstest2019-" + name + ".txt.gz")
                        .start(Integer.MAX_VALUE)
                        .lines()
                        .mapToDouble(measure)
                        .toArray())
                .toArray(double[][]::new));
    }

    private static MemoryTable commas() {
        return ntrex(line -> line.replaceAll("[^,]", "").length());
    }

    private static MemoryTable digits() {
        return ntrex(line -> {
            int count = line.replaceAll("[^0-9]", "").length();
            return count == 0 ? NA : count;
        });
    }

    private static MemoryTable shares(Table table, String group, String... variables) {
        return Tables.standardizer(table, group, Standardizer.Method.Z_SCORE, variables)
                .execute()
                .table(Standardizer.SHARES);
    }

    /** cor.test(a, b, method = "spearman", exact = FALSE) */
    @Test
    void spearmanMatchesRWithTiesAndMissingValues() {
        assertNear(
                numbers(agreement(commas()).table(Agreement.SPEARMAN), "rho"),
                1e-11,
                0.6787730167665,
                0.741965121727,
                0.6936516411502,
                0.68587890193,
                0.6895811340731,
                0.7588351308044);
        MemoryTable digits = agreement(digits()).table(Agreement.SPEARMAN);
        assertNear(
                numbers(digits, "rho"),
                1e-11,
                0.9511302246791,
                0.9446543864705,
                0.9424442440728,
                0.9472980668285,
                0.9552356367985,
                0.9400140180935);
        assertNear(numbers(digits, "Targets"), 0, 438, 439, 438, 434, 433, 437);
        assertNear(new double[] {numbers(digits, "p")[0] * 1e224}, 1e-8, 1.249688953933);
    }

    /** psych::ICC(na.omit(digits[, -rater]), lmer = FALSE), whose ICC(2,1) with all raters is 0.9660253089468 */
    @Test
    void leavingARaterOutMatchesPsych() {
        MemoryTable table = agreement(digits()).table(Agreement.LEFT_OUT);
        double[][] expected = {
            {0.9634555090389, 0.9572045703605, 0.9689521131776, 428},
            {0.9659843350859, 0.9601825259913, 0.9710861000274, 432},
            {0.9725576393459, 0.9678550865162, 0.9766875446898, 432},
            {0.9624537555057, 0.9560792465233, 0.9680652066079, 433}
        };
        for (int rater = 0; rater < 4; rater++) {
            int row = 6 * rater + IccForm.ICC_2_1.ordinal();
            assertThat(texts(table, "Left Out").get(row)).isEqualTo(Tables.LANGUAGES.get(rater));
            assertNear(cells(table, row, "ICC", "Lower", "Upper", "Targets"), 1e-9, expected[rater]);
            assertNear(cells(table, row, "Change"), 1e-9, expected[rater][0] - 0.9660253089468);
        }
    }

    /** irr::icc(commas, "twoway"), and cor(commas): 0.721, 0.747, 0.692, 0.705, 0.704 and 0.761 */
    @Test
    void theSummaryCountsWhatRGives() {
        assertNear(
                cells(
                        agreement(commas()).table(Agreement.SUMMARY),
                        IccForm.ICC_3_1.ordinal(),
                        "Mean ICC",
                        "Moderate",
                        "r > 0.50",
                        "r >= 0.72"),
                1e-11,
                0.7134192798192,
                1,
                6,
                3);
    }

    /** nlme::VarCorr(lme(commas ~ 1, random = ~ 1 | language)), which is iterative */
    @Test
    void equalGroupsGiveTheVariancesOfAMultilevelModel() {
        assertNear(
                cells(shares(commas(), "language"), 0, "Between", "Within", "Share"),
                1e-5,
                0.05905980628295,
                1.820878487069,
                0.03141582172766);
    }

    /** anova(lm(score ~ month)), with 300 to 817 tweets in a month. The estimate for filler is below 0. */
    @Test
    void unequalGroupsMatchRsAnova() {
        Table tweets = CsvTable.open(
                        file("ground-truth/liwc2015/clinton_trump_tweets_liwc2015.csv.gz"),
                        columns -> true,
                        CsvTable.ShortRows.ARE_REFUSED,
                        warning -> {})
                .withNumbers();
        MemoryTable shares = shares(tweets, "month", "WC", "posemo", "filler");
        String[] columns = {"Between", "Within", "Share", "Eta Squared", "F", "p"};
        assertNear(
                cells(shares, 0, columns),
                1e-10,
                0.1325333176952,
                40.01739527309,
                0.003300960234476,
                0.00485572337762,
                2.62335172989,
                0.002430421790526);
        assertNear(
                cells(shares, 1, columns),
                1e-10,
                0.09773650015114,
                29.91460457303,
                0.003256543696902,
                0.00481535561085,
                2.60143712509,
                0.002647190286162);
        assertNear(
                cells(shares, 2, columns),
                1e-10,
                0,
                0.04006234340448,
                0,
                0.001472496185013,
                0.7928349408046,
                0.6475918597921);
    }

    /** quantile(dutch, c(.05, .25, .5, .75, .95), na.rm = TRUE), and the same of its z-scores */
    @Test
    void theBoxesMatchRsQuantiles() {
        var boxes = Boxes.of(digits());
        assertThat(boxes.before(1)).containsExactly(2.0, 2.0, 3.0, 4.0, 9.0);
        assertNear(
                boxes.after(1),
                1e-11,
                -0.7369763643435,
                -0.7369763643435,
                -0.3265085158484,
                0.08395933264673,
                2.136298575122);
    }
}
