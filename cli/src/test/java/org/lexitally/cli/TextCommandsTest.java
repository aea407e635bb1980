package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands tokenize, segment, matches, reliability and style. */
class TextCommandsTest {
    private static final String TURNS = "chat,speaker,text\n1,Ann,the tea\n1,Bo,the cake\n2,Cy,a tea\n";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @BeforeEach
    void writeDictionary() throws IOException {
        Files.writeString(folder.resolve("d.csv"), "Category,Entry\nsad,sad\nsad,cry*\narticle,the\n");
    }

    /** Reads the table from a pipe, and returns the status. In the arguments, {@code ~} stands for the test's folder. */
    private int run(String table, String arguments) {
        String[] args = Stream.of((arguments + " -").split(" "))
                .map(arg -> arg.replace("~", folder.toString()))
                .toArray(String[]::new);
        return new Main(new ByteArrayInputStream(table.getBytes(StandardCharsets.UTF_8)), out, err).run(args);
    }

    private String output(String table, String arguments) {
        assertThat(run(table, arguments)).as(this::messages).isZero();
        return out.toString(StandardCharsets.UTF_8);
    }

    private String messages() {
        return err.toString(StandardCharsets.UTF_8);
    }

    @Test
    void tokenizeListsTheWordsThatAreLeft() {
        assertThat(output("text\nThe Dogs. Cats\n", "tokenize --language en --stop-words builtin --add-stems"))
                .isEqualTo("""
                        Source Row,Sentence,Position,Word,Folded,Stem
                        Row0,1,2,Dogs,dogs,dog
                        Row0,2,3,Cats,cats,cat
                        """);
        assertThat(messages()).isEmpty();
    }

    @Test
    void segmentCopiesTheOtherColumnsAsTheyAreWritten() {
        assertThat(output("id,text\n007,Dr. Vos left. Why?\n", "segment")).isEqualTo("""
                id,text,Source Row,Segment,Start,End
                007,Dr. Vos left.,Row0,1,0,13
                007,Why?,Row0,2,14,18
                """);
    }

    @Test
    void matchesWritesEachOfItsOutputs() throws IOException {
        String flags = "--context 1 --show-negated --words-out ~/w.csv --page-out ~/p.html";

        assertThat(output("text\nI am not sad today\n", "matches --dictionary en=~/d.csv " + flags))
                .isEqualTo("""
                        Source Row,Category,Entry,Before,Match,After,Weight,Start,End,Negated By
                        Row0,sad,sad,not,sad,today,1,9,12,not
                        """);
        assertThat(Files.readString(folder.resolve("w.csv"))).endsWith("Word,Category,Count,Language\nsad,sad,1,en\n");
        assertThat(Files.readString(folder.resolve("p.html"))).contains("<html", "I am not sad today");
    }

    /** Both entries have the rates 0, 50 and 25, so they agree fully. */
    @Test
    void reliabilityGivesAlphaAndKr20() {
        assertThat(output("text\nx y\nsad cry\nsad crying x y\n", "reliability --dictionary ~/d.csv --categories sad"))
                .endsWith("\nsad,,1,1,2,3,2,\n");
    }

    @Test
    void styleGuessesTheSpeakersAndTheGroups() {
        assertThat(output(TURNS, "style --dictionary ~/d.csv --table groups"))
                .isEqualTo("Group,LSM,Speakers,WC,Baseline LSM\n1,1,2,4,\n2,,1,2,\n");
    }

    @Test
    void styleCanTakeAllRowsAsOneGroup() {
        assertThat(output(TURNS, "style --dictionary ~/d.csv --one-group"))
                .hasLineCount(4)
                .contains("\n,Ann,Bo,1,2,2,1,1\n", "\n,Ann,Cy,", "\n,Bo,Cy,");
        assertThat(messages()).doesNotContain("--group");
    }

    @Test
    void styleSaysHowToDoWithoutAGroupColumn() {
        assertThat(run("speaker,text\nAnn,the tea\n", "style --dictionary ~/d.csv"))
                .isEqualTo(2);
        assertThat(messages()).contains("No group column is chosen.");
    }

    @Test
    void theRowNumbersThatRWritesAreNotTakenForSpeakers() {
        assertThat(run("\"\",text\n1,the tea\n2,the cake\n", "style --dictionary ~/d.csv --one-group"))
                .isEqualTo(2);
        assertThat(messages()).contains("(See --speaker.)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            segment --parts 3 | --parts needs --into parts.
            segment --into lines --words 3 | --words needs --into words.
            segment --into pieces | (See --delimiter.)
            tokenize --ngram-min 2 | (See --ngram-max.)
            tokenize --add-stems | (See --language.)
            matches --dictionary ~/d.csv --context -1 | (See --context.)
            style --dictionary ~/d.csv --one-group --group chat | and not both
            style --dictionary ~/d.csv --speaker chat | both the groups and the speakers
            """)
    void aSlipIsRefusedWithItsRemedy(String arguments, String message) {
        assertThat(run(TURNS, arguments)).isEqualTo(2);
        assertThat(messages()).contains(message);
        assertThat(out.size()).isZero();
    }
}
