package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreCommandTest {
    @TempDir
    Path folder;

    /** The output and then the messages. In the arguments, {@code ~} stands for the test's folder. */
    private String score(String text, String arguments) throws IOException {
        Files.writeString(folder.resolve("a.dic"), "%\n1\tany\n%\nthe\t1\nwar\t1\nno more\t1\n");
        return Ran.together(
                        "text\n" + text,
                        Ran.words("score --dictionary en=~/a.dic --unit count " + arguments + " -", folder))
                .out();
    }

    @Test
    void theProfileLiwc2015HasItsOwnColumns() throws IOException {
        assertThat(score("no more post-war talk", "--profile liwc2015").lines())
                .containsExactly(
                        "text,WC,WPS,Sixltr,Dic,any,AllPunc,Period,Comma,Colon,SemiC,QMark,Exclam,Dash,Quote,Apostro,Parenth,OtherP",
                        "no more post-war talk,4,4,25,50,2,25,0,0,0,0,0,0,25,0,0,0,0");
    }

    @Test
    void linksAndMentionsAreDroppedAndHashtagsRead() throws IOException {
        assertThat(score("@you #NoMoreWar t.co/x", "--links drop --mentions drop --hashtags words"))
                .contains("t.co/x,3,3,0,100,2,0,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            a.txt ! \uFEFF# Mine\\r\\nWAR  | a comment\\r\\n
            a.csv ! war\\nmore
            a.csv ! Word\\n"war"
            a.csv ! word;lang\\nwar;English\\nthe;de
            """)
    void stopWordsComeFromAListOrATable(String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content.translateEscapes());
        assertThat(score("no more the war", "--stop-words ~/" + name))
                .contains("war,4,4,0,75,2,")
                .doesNotContain("Warning");
        assertThat(score("no more the war", "--stop-words builtin --stop-words ~/" + name))
                .contains("war,4,4,0,50,1,");
    }

    @ParameterizedTest
    @CsvSource({
        "--negated drop, negated: drop",
        "--stop-words builtin, stop words: built in",
        "--links drop, links: drop",
        "--hashtags words, hashtags: words",
        "--ignore-accents, accents: ignore",
        "--language en-GB, language: en-GB"
    })
    void theMethodsHaveEverySettingThatChangesANumber(String flags, String said) throws IOException {
        assertThat(score("the war", "--methods")).contains("unit: count").doesNotContain(said);
        assertThat(score("the war", "--methods " + flags)).contains(said);
    }

    @Test
    void theTextColumnIsGuessedAndTheOtherCellsStayAsWritten() throws IOException {
        Path file = Files.writeString(folder.resolve("in.csv"), "id;Essay\n007;the war is over\n");
        var out = new ByteArrayOutputStream();
        int status = new Main(InputStream.nullInputStream(), out, out)
                .run("score", "--dictionary", "en=builtin:lexitally", "--categories", "article", file.toString());
        assertThat(status).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8))
                .contains(
                        "Guessed: --text-column Essay",
                        "id,Essay,WC,WPS,BigWords,Dic,article,",
                        "007,the war is over,4,4,0,",
                        ",25,0,0,0,0,0,0,0,0\n");
    }

    @Test
    void aPrefixGoesBeforeEachNewColumn() throws IOException {
        assertThat(score("the war", "--prefix q1_"))
                .startsWith("text,q1_WC,q1_WPS,q1_BigWords,q1_Dic,q1_any,q1_AllPunc,");
    }
}
