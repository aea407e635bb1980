package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    private static final String RATINGS = "doc,lang,x\n1,en,1\n2,en,2\n3,en,3\n3,nl,5\n1,nl,3\n2,nl,4\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeDictionaries() throws IOException {
        Files.writeString(folder.resolve("en.dic"), "%\n1\tjoy\n%\nhapp*\t1\n");
        Files.writeString(folder.resolve("pt.dic"), "%\n1\tjoy\n%\nfeliz\t1\n");
    }

    /** In the arguments, {@code ~} stands for the test's folder. */
    private Ran run(String input, String arguments) {
        return Ran.of(input, Ran.words(arguments, folder));
    }

    @Test
    void scoresEachRowInItsOwnLanguage() {
        Ran run = run(
                "language,text\nEnglish,\"So happy, so happy!\"\nPortuguês,feliz happy\nde,froh\n",
                "score --dictionary en=~/en.dic --dictionary pt=~/pt.dic -");
        assertThat(run.out().lines())
                .containsExactly(
                        "language,text,WC,WPS,BigWords,Dic,joy,AllPunc,Period,Comma,QMark,Exclam,Apostro,OtherP,Emoji",
                        "English,\"So happy, so happy!\",4,4,0,50,50,50,0,25,0,25,0,0,0",
                        "Português,feliz happy,2,2,0,50,50,0,0,0,0,0,0,0,0",
                        "de,froh,,,,,,,,,,,,,");
        assertThat(run.err()).startsWith("Warning: 1 row has a language with no dictionary");
        assertThat(run.status()).isZero();
    }

    @Test
    void standardInputCanBeLongerThanWhatIsRewound() {
        Ran run = run(
                "text\n" + "我们 happy to be here again today\n".repeat(150_000),
                "score --dictionary ~/en.dic --unit any --threads 3 -");
        assertThat(run.out().lines().skip(1).distinct())
                .singleElement()
                .asString()
                .contains("today,7,7,0,");
        assertThat(run.out().lines().count()).isEqualTo(150_001);
    }

    @Test
    void anOldDictionaryCanHaveAnEncodingOfItsOwn() throws IOException {
        Files.writeString(folder.resolve("old.dic"), "%\n1\tjoy\n%\ncafé\t1\n", StandardCharsets.ISO_8859_1);
        assertThat(run("text\ncafé\n", "score --dictionary ~/old.dic --dictionary-encoding latin1 -")
                        .out())
                .contains("\ncafé,1,1,0,100,100,");
    }

    @Test
    void printsTheDictionaryTable() {
        assertThat(run("", "dictionary por=~/pt.dic").out())
                .isEqualTo(
                        "Category,Entry,Language,Weight,Dictionary,Match,Overlap,Condition\njoy,feliz,pt,1,pt,word,dictionary,\n");
    }

    @Test
    void standardizesWithinGroupsAndAppliesTheTableToNewRows() {
        assertThat(run(RATINGS, "standardize --group lang --columns x --table-out ~/norms.csv -")
                        .out())
                .isEqualTo("doc,lang,x\n1,en,-1\n2,en,0\n3,en,1\n3,nl,1\n1,nl,-1\n2,nl,0\n");
        assertThat(run("lang,x\nDutch,7\n", "standardize --apply ~/norms.csv -").out())
                .isEqualTo("lang,x\nDutch,3\n");
        assertThat(run("x\n1\n5\n", "standardize --grand-mean --center -").out())
                .isEqualTo("x\n-2\n2\n");
    }

    @Test
    void givesEachAgreementTable() {
        String command = "agreement --target doc --rater lang ";
        assertThat(run(RATINGS, command + "-").out().lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("x,\"ICC(3,1)\",1,");
        assertThat(run(RATINGS, command + "--form all -").out().lines()).hasSize(7);
        assertThat(run(RATINGS, command + "--table pearson -").out()).contains("\nx,en,nl,1,");
        assertThat(run(RATINGS, command + "--table descriptives -").out()).endsWith("x,en,3,2,1\nx,nl,3,4,1\n");
    }

    @Test
    void theDemoPrintsItsTablesAndSavesWhatTheCommandsGive() {
        Ran demo = run("", "demo --out ~/demo");
        assertThat(demo.out()).contains("36 model-written texts", "ICC(3,1)", "Before standardizing", "negation");
        assertThat(demo.err()).doesNotContain("Warning");
        assertThat(folder.resolve("demo/demo.html")).exists();
        assertThat(folder.resolve("demo/scores.csv"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(run("", "score --dictionary builtin:lexitally@3 ~/demo/sample.csv")
                        .out());
    }

    @Test
    void theDemoWritesOnePageThatNeedsNoOtherFile() throws IOException {
        String note = run("", "demo").err().strip();
        Path page = Path.of(URI.create(note.substring(note.indexOf("file:"))));
        String html = Files.readString(page);
        Files.delete(page);
        assertThat(html).doesNotContainPattern("(src|href)=\"");
        assertThat(Pattern.compile("class=\"plot\">").matcher(html).results()).hasSize(3);
        assertThat(html)
                .contains(
                        "<th>r &gt; 0.50</th>",
                        "<th>rho</th>",
                        "<th>Left Out</th>",
                        "<th>Share</th>",
                        "<td>negation</td>");
    }

    @Test
    void aFailedRunLeavesTheEarlierFileAndNothingElse() throws IOException {
        Path result =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("scores.csv"), "earlier");
        Ran run = run(
                "id,text\n" + "1,happy\n".repeat(50_000) + "2,one, too many\n",
                "score --dictionary ~/en.dic --out ~/out/scores.csv -");
        assertThat(run.status()).isEqualTo(2);
        assertThat(result).hasContent("earlier");
        assertThat(folder.resolve("out").toFile().list()).containsExactly("scores.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            score --dictionary ~/en.dic --text-column lnag -     | Did you mean "lang"? (See --text-column.)
            score --dictionary ~/none.dic -                      | none.dic: there is no such file.
            score --dictionary Englsh=~/en.dic -                 | "Englsh" is not a language
            score --dictionary builtin:liwc -                    | Did you mean builtin:lexitally or builtin:emotions?
            score --dictionary ~/en.dic --unit share -           | --unit
            score --dictionary ~/en.dic --threads 0 -            | --threads is 0
            score --dictionary ~/en.dic --encoding klingon -     | (See --encoding,
            agreement ~                                          | is a folder
            standardize -                                        | Give either --group
            standardize --grand-mean --columns x --out ~/no/x - | There is no folder
            agreement --target doc --rater lang --columns y -    | (See --columns.)
            agreement --target doc --rater lang --form ICC4 -    | (See --form.)
            scor                                                 | Did you mean: lexitally score
            """)
    void aMistakeGetsOneMessageAndStatusTwo(String arguments, String message) {
        Ran run = run(RATINGS, arguments);
        assertThat(run.err()).startsWith("lexitally: ").contains(message).doesNotContain("Exception");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
