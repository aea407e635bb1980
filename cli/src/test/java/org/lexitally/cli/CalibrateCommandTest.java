package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrateCommandTest {
    @TempDir
    Path folder;

    /** Of 200 posts, every fourth has a score of 2.5, and people mark just those. */
    @BeforeEach
    void writeTheScores() throws IOException {
        Files.writeString(
                folder.resolve("scores.csv"),
                IntStream.range(0, 200)
                        .mapToObj(
                                i -> "=post " + i + (i % 4 == 0 ? " so sad;" : " is fine;") + (i < 100 ? "en;" : "nl;")
                                        + (i % 4 == 0 ? "2,5;" : "0;") + (i % 3 > 0 ? "NA" : i % 4 == 0 ? "1" : "0"))
                        .collect(Collectors.joining("\n", "text;language;sadness;sad\n", "\n;;;\n")));
    }

    private String run(String line, int status) {
        return Ran.together("", Ran.words(line + " ~/scores.csv", folder)).expecting(status);
    }

    private static double estimate(String printed, String group) {
        String row = printed.lines()
                .filter(line -> line.startsWith(group + ","))
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(row.split(",", -1)[1]);
    }

    /** A file for each of two raters, in the folder "back". The second has its own order of columns, and semicolons. */
    private void sampleAndRate() throws IOException {
        String sheets = run("sample --size 40 --by-score sadness --allocation equal --key-out ~/key.xlsx", 0);
        var first = new StringBuilder("Rater,Item,Text,Rating\n");
        var second = new StringBuilder("rating;ITEM;Rater;Comment\n");
        sheets.lines().skip(1).forEach(line -> {
            String rating = line.contains("sad") ? "1" : "0";
            if (line.startsWith("Rater 1")) {
                first.append(line + rating + "\n");
            } else {
                second.append(rating + ",0;" + line.split(",", -1)[1] + ";Bo\n");
            }
        });
        Files.createDirectory(folder.resolve("back"));
        Files.writeString(folder.resolve("back/1.csv"), first);
        Files.writeString(folder.resolve("back/2.csv"), second);
    }

    @Test
    void oneTableWithFewRatingsGivesEachGroupsEstimate() {
        String printed = run(
                "calibrate --score sadness --rating sad --group language --differences-out ~/d.csv --plot ~/p.png"
                        + " --page-out ~/p.html",
                0);

        assertThat(printed).startsWith("Group,Estimate,Lower,Upper,SE,Rated,").hasLineCount(3);
        assertThat(estimate(printed, "nl")).isCloseTo(0.25, within(1e-12));
        assertThat(folder.resolve("d.csv")).content().contains("\nnl,en,");
        assertThat(folder.resolve("p.png")).isNotEmptyFile();
        assertThat(folder.resolve("p.html")).content().contains("People rated 67 of 200 texts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--sheets ~/back", "--sheets ~/back/1.csv --sheets ~/back/2.csv", "--sheets ~/back/2.csv"})
    void sheetsMayBeSeveralFilesOrTheirFolder(String sheets) throws IOException {
        sampleAndRate();
        String printed = run("calibrate --score sadness --key ~/key.xlsx " + sheets, 0);

        assertThat(printed).hasLineCount(2);
        assertThat(estimate(printed, "All texts")).isCloseTo(0.25, within(1e-12));
    }

    @Test
    void aRatingOffTheScaleIsNamedWithItsFileAndWritesNothing() throws IOException {
        sampleAndRate();
        Path sheet = folder.resolve("back/2.csv");
        Files.writeString(sheet, Files.readString(sheet).replaceFirst("\n\\d,0;", "\n99;"));

        assertThat(run("calibrate --score sadness --scale -4..4 --key ~/key.xlsx --sheets ~/back --out ~/r.csv", 2))
                .contains("2.csv, line 2: Bo gave item ", "-01 the rating 99", "(See --scale.)");
        assertThat(folder.resolve("r.csv")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --rating sad                                            | No column is chosen. (See --score.)
            --score sadness                                         | There are no ratings
            --score sadness --rating sat                            | Did you mean "sad"?
            --score sadness --key ~/key.xlsx                        | (See --sheets.)
            --score sadness --sheets ~/back                         | (See --key.)
            --score sadness --key ~/key.xlsx --sheets ~/key.xlsx    | key.xlsx is given as a sheet, and has no column "Rating"
            --score sadness --key ~/back/1.csv --sheets ~/back      | The key has no column "Stratum"
            --score sadness --key ~/key.xlsx --sheets ~/back --sheets ~/back | twice
            """)
    void aMistakeNamesItsFlag(String flags, String message) throws IOException {
        sampleAndRate();

        assertThat(run("calibrate " + flags, 2)).contains(message);
    }
}
