package org.lexitally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where results go, and in which form. In the arguments, {@code ~} stands for the test's folder. */
class OutputTest {
    private static final String SCORE = "score --dictionary en=~/joy.txt --unit count ";
    private static final String LAW = "matching-law --subject id --order n --behavior n --reinforcer n ";
    private static final Map<String, String> INPUTS = Map.of(
            "in.csv", "id,n,text\n@ann,-2.5,=glad\n+bo,3,\"-so, glad\"\n",
            "joy.txt", "glad\n",
            "stop.txt", "so\n",
            "cues.csv", "Cue\nnot\n",
            "norms.csv", "Variable,Mean\nn,1\n");

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        for (var input : INPUTS.entrySet()) {
            Files.writeString(folder.resolve(input.getKey()), input.getValue());
        }
    }

    private Ran run(String arguments) {
        return Ran.of("", Ran.words(arguments, folder));
    }

    private void assertRefused(String arguments, String message) {
        String[] before = folder.toFile().list();
        Ran run = run(arguments);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
        INPUTS.forEach((name, content) -> assertThat(folder.resolve(name)).hasContent(content));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SCORE + "--out ~/./in.csv ~/in.csv",
                SCORE + "--out=~/joy.txt ~/in.csv",
                SCORE + "--stop-words builtin --stop-words ~/stop.txt --out ~/stop.txt ~/in.csv",
                "sentiment --dictionary ~/joy.txt --cues ~/cues.csv --cues-out ~/cues.csv ~/in.csv",
                "standardize --apply ~/norms.csv --out ~/norms.csv ~/in.csv",
                "standardize --group id --table-out ~/in.csv ~/in.csv",
                "standardize --group id --shares-out ~/in.csv ~/in.csv",
                "dictionary ~/stop.txt nl=~/joy.txt --out ~/joy.txt",
                "check --dictionary ~/joy.txt --out ~/in.csv ~/in.csv",
                "agreement --rater-columns id,n --out ~/in.csv ~/in.csv",
                "differences --target id --rater n --reference 3 --dictionary ~/joy.txt --out ~/joy.txt ~/in.csv"
            })
    void noResultReplacesAnInput(String arguments) {
        assertRefused(arguments, "which this command reads");
    }

    @Test
    void aPlotIsAnSvgWhereItsNameSaysSo() throws IOException {
        Files.writeString(folder.resolve("pairs.csv"), "doc,by,joy\n1,a,1\n1,b,2\n2,a,3\n2,b,5\n3,a,4\n3,b,4\n");

        Ran run = run("differences --target doc --rater by --reference a --plot ~/d.SVG ~/pairs.csv");

        assertThat(run.status()).isZero();
        assertThat(Files.readString(folder.resolve("d.SVG"))).startsWith("<svg").contains(">joy<");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkDoesNotHideThatTwoFilesAreOne() throws IOException {
        Files.createSymbolicLink(folder.resolve("soft.png"), Path.of("in.csv"));
        Files.createLink(folder.resolve("hard.csv"), folder.resolve("in.csv"));
        Files.createSymbolicLink(folder.resolve("here"), folder);
        assertRefused(LAW + "--plot ~/soft.png ~/in.csv", "which this command reads");
        assertRefused(SCORE + "--out ~/in.csv ~/soft.png", "which this command reads");
        assertRefused(SCORE + "--out ~/here/hard.csv ~/in.csv", "which this command reads");
        assertRefused("standardize --group id --out ~/z.csv --table-out ~/here/z.csv ~/in.csv", "a file of its own");
    }

    /** The input does not exist, so the refusal comes before it is read. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                SCORE + "--out ~/r.XLS | written as .xls. Name a .csv",
                SCORE + "--out ~/r.csv.zip | written as .zip.",
                SCORE + "--out ~/r.json.gz | written as .json.gz.",
                SCORE + "--out ~/r.dic | written as .dic.",
                "standardize --group id --table-out ~/r.sav | written as .sav.",
                LAW + "--plot ~/p.pdf | Name a .png or .svg file.",
                "dictionary --out ~/d.json | written as .json.",
                "dictionary --out ~/d.dic.gz | add --to.",
                "dictionary --to dic --out ~/d.csv | With --to dic, name a .dic file."
            })
    void aFormatThatCannotBeWrittenIsRefusedAtOnce(String arguments, String message) {
        assertRefused(arguments + " ~/absent.csv", message);
    }

    @Test
    void aNameGetsTheFormatThatItAsksFor() throws IOException {
        run(SCORE + "--out ~/r.tsv.gz ~/in.csv");
        assertThat(unpacked("r.tsv.gz")).startsWith("id\tn\ttext\tWC\t").contains("\t3\t\" -so, glad\"\t2\t");
        run("dictionary --to dic --out ~/d.dic.gz ~/joy.txt");
        assertThat(unpacked("d.dic.gz")).startsWith("%").contains("glad\t1");
        run(SCORE + "--out ~/tmp.Xq3vT9kLp2 ~/in.csv");
        assertThat(folder.resolve("tmp.Xq3vT9kLp2")).content().startsWith("id,n,text,WC,");
    }

    private String unpacked(String name) throws IOException {
        try (var bytes = new GZIPInputStream(Files.newInputStream(folder.resolve(name)))) {
            return new String(bytes.readAllBytes(), UTF_8);
        }
    }

    @Test
    void formulasStayTextInAFileAndExactOnStandardOutput() {
        assertThat(run(SCORE + "~/in.csv").out()).contains("\n@ann,-2.5,=glad,1,", "\n+bo,3,\"-so, glad\",2,");
        run(SCORE + "--out ~/r.csv ~/in.csv");
        assertThat(folder.resolve("r.csv"))
                .content()
                .contains("\n\" @ann\",-2.5,\" =glad\",1,", "\n\" +bo\",3,\" -so, glad\",2,");
        assertThat(run("standardize --grand-mean --center --columns n ~/r.csv").out())
                .contains("\n@ann,-2.75,=glad,1,", "\n+bo,2.75,\"-so, glad\",2,");
    }

    @Test
    void theDemoReplacesNoFileOfTheUsers() throws IOException {
        Path own = Files.writeString(folder.resolve("scores.csv"), "mine");
        assertThat(run("demo --out ~").err()).contains("The demo would replace");
        assertThat(own).hasContent("mine");
    }

    @Test
    void hintsNameOnlyFlagsOfTheRunningCommand() {
        assertThat(run("dictionary de=builtin:lexitally@1").err())
                .contains("as in builtin:lexitally@")
                .doesNotContain("--");
        assertThat(run("dictionary fi=builtin:lexitally").err())
                .contains("has no entries for")
                .doesNotContain("--");
        assertThat(run("standardize --grand-mean --encoding none ~/in.csv").err())
                .contains("(See --encoding.)");
    }
}
