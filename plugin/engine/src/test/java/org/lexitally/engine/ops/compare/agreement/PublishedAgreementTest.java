package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.icc;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.scores;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.Run;

/** Agreement reproduces published results. */
class PublishedAgreementTest {
    private static final int TALKS = 1753;

    @Test
    void allSixFormsMatchShroutAndFleisssExample() throws IOException {
        List<String[]> targets = csv("shrout_fleiss_1979.csv");
        double[][] judges = IntStream.rangeClosed(1, 4)
                .mapToObj(judge -> targets.stream()
                        .mapToDouble(row -> Double.parseDouble(row[judge]))
                        .toArray())
                .toArray(double[][]::new);
        Run.Result result = agreement(scores(judges));

        assertThat(csv("shrout_fleiss_1979_expected.csv"))
                .hasSize(6)
                .allSatisfy(row -> assertNear(
                        icc(result, IccForm.parse(row[0]), "ICC", "F", "df1", "df2", "p", "Lower", "Upper"),
                        1e-9,
                        figures(row)));
    }

    /** The paper prints two decimals, of its means, SDs and correlations as well as of its ICCs. */
    @Test
    void dataWithTheMomentsOfDudauAndSavaGiveTheirIccs() throws IOException {
        double[][] basis = uncorrelatedZScores();
        assertThat(csv("dudau_sava_2021.csv")).hasSize(62).allSatisfy(row -> {
            double[] printed = figures(row);
            double[] correlations = Arrays.copyOfRange(printed, 11, 17);
            double[][] mix = cholesky(correlations);
            double[][] languages = new double[4][TALKS];
            for (int language = 0; language < 4; language++) {
                Arrays.fill(languages[language], printed[2 * language]);
                for (int source = 0; source <= language; source++) {
                    addScaled(languages[language], printed[2 * language + 1] * mix[language][source], basis[source]);
                }
            }
            Run.Result result = agreement(scores(languages));

            assertNear(numbers(result.table(Agreement.PAIRS), "r"), 1e-9, correlations);
            assertNear(
                    numbers(result.table(Agreement.DESCRIPTIVES), "SD"),
                    1e-9,
                    printed[1],
                    printed[3],
                    printed[5],
                    printed[7]);
            assertNear(
                    icc(result, IccForm.ICC_3_1, "ICC", "Lower", "Upper"), 0.015, printed[8], printed[9], printed[10]);
        });
    }

    /** Whole periods of cosines have mean 0, are orthogonal, and have squares that sum to half their length. */
    private static double[][] uncorrelatedZScores() {
        double height = Math.sqrt(2.0 * (TALKS - 1) / TALKS);
        return IntStream.rangeClosed(1, 4)
                .mapToObj(periods -> IntStream.range(0, TALKS)
                        .mapToDouble(talk -> height * Math.cos(2 * Math.PI * periods * talk / TALKS))
                        .toArray())
                .toArray(double[][]::new);
    }

    /** The lower factor of the 4 × 4 correlation matrix with this upper triangle. */
    private static double[][] cholesky(double[] correlations) {
        double[][] factor = new double[4][4];
        int next = 0;
        for (int column = 0; column < 4; column++) {
            for (int row = column; row < 4; row++) {
                double rest = row == column ? 1 : correlations[next++];
                for (int i = 0; i < column; i++) {
                    rest -= factor[row][i] * factor[column][i];
                }
                factor[row][column] = row == column ? Math.sqrt(rest) : rest / factor[column][column];
            }
        }
        return factor;
    }

    private static void addScaled(double[] sum, double weight, double[] values) {
        Arrays.setAll(sum, i -> sum[i] + weight * values[i]);
    }

    private static List<String[]> csv(String name) throws IOException {
        return Files.readAllLines(PublicData.file("ground-truth/icc/" + name)).stream()
                .skip(1)
                .map(line -> line.replace("\"", "").split(","))
                .toList();
    }

    private static double[] figures(String[] row) {
        return Stream.of(row).skip(1).mapToDouble(Double::parseDouble).toArray();
    }
}
