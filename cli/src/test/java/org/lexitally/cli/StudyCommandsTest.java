package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands sample, separability and equivalence, and what standardize and matching-law take beyond their tables. */
class StudyCommandsTest {
    /** The English row is higher in three of the four comparisons. */
    private static final String PREDICTIONS = """
            language;en;nl;a;b
            en;0,9;0,1;1;2
            en;0,4;0,6;2;1
            nl;0,6;0,4;3;3
            nl;0,2;0,8;4;0
            """;

    private static final String TEXTS = """
            text,kind,joy
            first post,common,0
            second post,common,0
            third post,common,0
            =1+1,rare,5
            """;

    @TempDir
    Path folder;

    /** All that the command prints. */
    private String run(String input, String line, int status) {
        return Ran.together(input, Ran.words(line, folder)).expecting(status);
    }

    @Test
    void separabilityGivesThePairsAndOnRequestTheLanguagesAndAPlot() {
        assertThat(run(
                        PREDICTIONS,
                        "separability --probabilities en,nl --languages-out ~/l.csv --plot ~/p.png --x-column a --y-column b -",
                        0))
                .contains("\nen,nl,0.75,", ",separable,2,2,");
        assertThat(folder.resolve("l.csv")).content().contains("\nen,2,2,0.5,0.5,0.5,\n");
        assertThat(folder.resolve("p.png")).isNotEmptyFile();
    }

    /** Dutch is 100 points higher than English, and orders the talks alike. */
    @Test
    void equivalenceGivesTheAucsAndOnRequestItsOtherResults() {
        var scores = new StringBuilder("film;tongue;joy\n");
        for (int film = 1; film <= 12; film++) {
            scores.append("f" + film + ";en;" + film * film % 17 + ",5\n");
            scores.append("f" + film + ";nl;" + (100 + film * film % 17) + ",5\n");
        }
        String line =
                "equivalence --target film --rater tongue --categories-out ~/c.csv --page-out ~/a.html --methods -";
        assertThat(run(scores.toString(), line, 0))
                .contains("Scenario,Language A,Language B,AUC,Lower,Upper,Verdict,")
                .contains("\n\"Grand mean, all categories\",en,nl,1,", "Dudău and Sava (2021)")
                .doesNotContain("Warning");
        assertThat(folder.resolve("c.csv")).content().contains("\njoy,after standardizing,");
        assertThat(folder.resolve("a.html")).content().contains("1 of 1 category can be pooled after standardizing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--by-category kind", "--by-score joy --bands 2"})
    void eachStratumGivesATextThatStandsForItsRows(String strata) {
        assertThat(run(TEXTS, "sample --size 2 --allocation equal --table key " + strata + " -", 0))
                .contains(",3,", " post,common,0\n", ",1,=1+1,rare,5\n")
                .hasLineCount(3);
    }

    @Test
    void aFormulaOnASheetIsGuardedOnceWhereverTheSheetGoes() {
        String printed = run(TEXTS, "sample --size 4 --raters 1 -", 0);
        run(TEXTS, "sample --size 4 --raters 1 --out ~/sheets.csv -", 0);
        assertThat(printed).contains(",'=1+1,\n").hasLineCount(5);
        assertThat(folder.resolve("sheets.csv")).hasContent(printed);
    }

    @Test
    void standardizeDrawsItsPlot() {
        assertThat(run(TEXTS, "standardize --grand-mean --center --plot ~/p.png -", 0))
                .contains("\n=1+1,rare,3.75\n");
        assertThat(folder.resolve("p.png")).isNotEmptyFile();
    }

    @Test
    void allRowsMayBeOneSubjectsAndColumnsAreGuessed() {
        String posts = "user,id,trust,likes\nAnn,1,1,4\nBo,2,0,2\n";
        assertThat(run(posts, "matching-law --one-subject --behavior trust --table blocks -", 0))
                .contains("Guessed: --order id --reinforcer likes\n", "\nAll rows,1,1,2,1,1,4,2,0,1,\n");
        assertThat(run(posts, "matching-law --behavior trust -", 0)).contains("\nAnn,", "\nBo,");
    }

    @Test
    void theNamelessRowNumbersOfRAreNotTakenForAColumnThatWasLeftOut() {
        assertThat(run(",user,id,trust,hearts\n1,Ann,1,1,4\n", "matching-law --behavior trust -", 2))
                .contains("No column is chosen. (See --reinforcer.)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample --by-score joy --by-category kind             | either --by-score or --by-category
            sample --bands 3                                     | --bands needs --by-score
            sample --allocation equal                            | --allocation needs
            sample --by-score kind                               | does not hold numbers
            sample --raters 0                                    | (See --raters.)
            separability                                         | (See --probabilities.)
            separability --x-column a --y-column b               | need --plot
            separability --plot ~/p.png --plot-aucs --x-column a | cannot go with
            standardize --apply ~/n.csv --plot ~/p.png           | Only --group can go with it
            matching-law --one-subject --subject kind            | either --subject or --one-subject
            matching-law --order joy                             | (See --subject.)
            """)
    void aMistakeNamesItsFlags(String line, String message) {
        assertThat(run(TEXTS, line + " -", 2)).contains(message);
        assertThat(folder).isEmptyDirectory();
    }
}
