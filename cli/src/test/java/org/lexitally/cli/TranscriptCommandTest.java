package org.lexitally.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranscriptCommandTest {
    private static final String HEADER = "File,Turn,Speaker,Start,End,text\n";

    @TempDir
    Path folder;

    /** The output, the messages and the exit status. In the arguments, {@code ~} stands for the test's folder. */
    private String run(String standardInput, String arguments) {
        Ran ran = Ran.together(standardInput, Ran.words("transcript " + arguments, folder));
        return ran.out().replace("\r", "") + ran.status();
    }

    @Test
    void aFolderIsReadInNaturalOrderAndThenAPipe() throws IOException {
        Files.writeString(folder.resolve("p10.txt"), "I: Why?\nR: [0:07] So, yes.");
        Files.writeString(folder.resolve("p9.txt"), "R: First.");
        assertThat(run("R: Last.", "~ - --leave-out I"))
                .isEqualTo(HEADER + "p9.txt,1,R,,,First.\np10.txt,2,R,7,,\"So, yes.\"\nstandard input,1,R,,,Last.\n0");
    }

    @Test
    void aQuestionGivesNoRowsAndTheFlagThatAnswersIt() {
        String talk = "I: Why?\nR: One rule\nRemember: wait.\nI: So.\nR: Yes.";
        assertThat(run(talk, "-"))
                .startsWith("lexitally: standard input, line 3:")
                .endsWith("add: --not-speakers Remember\n2");
        assertThat(run(talk, "- --not-speakers Remember")).contains(",2,R,,,One rule Remember: wait.\n");
    }

    @Test
    void anotherEncodingMustBeNamed() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "R: Un café.", ISO_8859_1);
        assertThat(run("", "~/a.txt")).contains("--encoding").endsWith("2");
        assertThat(run("", "~/a.txt --encoding windows-1252")).isEqualTo(HEADER + "a.txt,1,R,,,Un café.\n0");
    }

    @Test
    void aFolderWithNoTranscriptsAndAMissingFileAreRefused() {
        assertThat(run("", "~")).contains("has no transcripts").endsWith("2");
        assertThat(run("", "~/none.docx")).contains("there is no such file").endsWith("2");
    }
}
