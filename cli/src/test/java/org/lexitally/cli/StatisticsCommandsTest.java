package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsCommandsTest {
    private static final String RATINGS = "doc,lang,x\n1,en,1\n2,en,2\n3,en,3\n1,nl,3\n2,nl,4\n3,nl,5\n";

    @TempDir
    Path folder;

    /** Standard output and standard error together. In the arguments, {@code ~} stands for the test's folder. */
    private String run(String arguments, int status) {
        return Ran.together(RATINGS, Ran.words(arguments, folder)).expecting(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            summary  | "ICC(3,1)",1,1,0,0,0,1,0,1,1,1,
            spearman | x,en,nl,1,0,3,
            leftout  | x,"ICC(3,1)",nl,,,,,3,,,,Only one rater is left.
            """)
    void givesTheFurtherAgreementTables(String table, String line) {
        assertThat(run("agreement --target doc --rater lang --table " + table + " -", 0)
                        .lines())
                .contains(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            agreement --table kappa                   | x,Percentage agreement,en,nl,0,0,
            agreement --scale ordinal --levels 1,2,3,4,5 | x,Cohen's kappa (quadratic weights),en,nl,0.25,
            agreement --table crosstab                | x,en,nl,2,4,1
            differences --reference English           | x,nl,2,,,,,,,2,
            differences --reference nl --table summary --labels strict | All categories,en,1,1,1,-2,very large,2,1,
            """)
    void givesKappasAndDifferences(String command, String start) {
        assertThat(run(command + " --target doc --rater lang -", 0).lines()).anyMatch(line -> line.startsWith(start));
    }

    @Test
    void readsSheetsWithAColumnForEachRater() throws IOException {
        Files.writeString(folder.resolve("sheet.csv"), "id;Ann;Bo\n1;Yes;yes \n2;1;1,0\n3;no;yes\n4;no;no\n5;;no\n");

        assertThat(run("agreement --table kappa --rater-columns Ann,Bo ~/sheet.csv", 0))
                .contains("Rating,Percentage agreement,Ann,Bo,75,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --rater lang --rater-columns doc,x                      | takes the place of --rater
            --target doc --rater lang --table icc --scale nominal   | --table icc does not go with --scale nominal
            --target doc --rater lang --table kappa --scale numeric | --table kappa does not go with --scale numeric
            --target doc --rater lang --table kappa --form all      | needs a numeric scale
            --target doc --rater lang --levels 1,2                  | --levels needs --scale
            """)
    void refusesFlagsThatDoNotGoTogether(String options, String message) {
        assertThat(run("agreement " + options + " -", 2)).contains(message);
    }

    /** MSB is 6 and MSW is 1, in groups of 3. */
    @Test
    void writesTheVarianceShares() {
        run("standardize --group lang --columns x --shares-out ~/shares.csv -", 0);
        assertThat(folder.resolve("shares.csv"))
                .content()
                .contains("\nx,2,6,1.666666666666666", ",1,0.625", ",0.6,6,1,4,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --grand-mean --shares-out ~/a.csv                       | needs --group
            --group lang --shares-out -                             | a file of its own
            --group lang --shares-out ~/a.csv --table-out ~/./a.csv | a file of its own
            --apply ~/b.csv --shares-out ~/a.csv                    | Only --group can go with it
            """)
    void refusesSharesThatCannotBeWritten(String options, String message) {
        assertThat(run("standardize " + options + " -", 2)).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"agreement", "differences --reference 1"})
    void theNamelessRowNumbersOfRAreNotTakenForAColumnThatWasNotNamed(String command) {
        var messages = new ByteArrayOutputStream();
        var rows = new ByteArrayInputStream("\"\",who,x\n1,a,1\n2,a,2\n3,b,3\n".getBytes(StandardCharsets.UTF_8));

        new Main(rows, messages, messages).run((command + " --target who -").split(" "));

        assertThat(messages.toString(StandardCharsets.UTF_8))
                .startsWith("lexitally: No column is chosen. (See --rater.)");
    }
}
