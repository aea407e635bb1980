package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgreementCommandTest {
    private static final String RATINGS = "doc,lang,x\n1,en,1\n2,en,2\n3,en,3\n1,nl,3\n2,nl,4\n3,nl,5\n";

    @TempDir
    Path folder;

    /** Standard output and standard error together. In the arguments, {@code ~} stands for the test's folder. */
    private String run(String arguments, int status) {
        return Ran.together(RATINGS, Ran.words(arguments, folder)).expecting(status);
    }

    /** Dutch scores 2 more than English on each text: ICC(3,1) is 1, and ICC(2,1) is 2 / (2 + 2 × 2). */
    @Test
    void guessesTheColumnsAndSaysSo() {
        assertThat(run("agreement --form ICC3 --form 2,1 -", 0))
                .contains(
                        "Guessed: --target doc --rater lang", "x,\"ICC(2,1)\",0.333333333333333", "x,\"ICC(3,1)\",1,");
    }

    @Test
    void asksForAColumnThatItCannotGuess() throws IOException {
        Files.writeString(folder.resolve("in.csv"), RATINGS.replace("lang", "who"));

        assertThat(run("agreement --target doc ~/in.csv", 2)).contains("(See --rater.)");
    }

    /** The id repeats, which would be refused if it were guessed to name the targets. */
    @Test
    void withRaterColumnsEachRowIsATargetUnlessOneIsNamed() throws IOException {
        Files.writeString(folder.resolve("sheet.csv"), "id,Ann,Bo\na,1,3\nb,2,4\na,3,5\n");

        assertThat(run("agreement --rater-columns Ann,Bo --table descriptives ~/sheet.csv", 0))
                .isEqualTo("Variable,Rater,n,Mean,SD\nRating,Ann,3,2,1\nRating,Bo,3,4,1\n");
        assertThat(run("agreement --rater-columns Ann,Bo --target id ~/sheet.csv", 2))
                .contains("already has a row");
    }

    @Test
    void oneRunWritesFurtherTablesAndBothPlots() {
        run("agreement --table kappa --pairs-out ~/pairs.csv --plot ~/forest.png --heat-map-out ~/heat.png -", 0);

        assertThat(folder.resolve("pairs.csv")).content().endsWith("x,en,nl,1,3,1\nx,en,nl,2,4,1\nx,en,nl,3,5,1\n");
        assertThat(folder.resolve("forest.png")).isNotEmptyFile();
        assertThat(folder.resolve("heat.png")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --table spearman --scale nominal | --table spearman does not go with --scale nominal.
            --table crosstab --scale numeric | --table crosstab does not go with --scale numeric.
            --table PEARSON --scale ordinal  | --table pearson does not go with --scale ordinal.
            --table rho                      | There is no table "rho".
            """)
    void refusesATableThatTheScaleLacks(String options, String message) {
        assertThat(run("agreement " + options + " -", 2)).contains(message);
    }
}
