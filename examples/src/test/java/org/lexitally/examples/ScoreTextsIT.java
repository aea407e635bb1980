package org.lexitally.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Runs on the engine's finished jar, as a project that depends on it would. */
class ScoreTextsIT {
    private static final Path ROOT = Path.of(System.getProperty("lexitally.root"));

    @Test
    void itPrintsTwoOfFourWordsAndOneOfFive() {
        PrintStream standard = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            ScoreTexts.main(new String[0]);
        } finally {
            System.setOut(standard);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8).lines()).containsExactly("50.0", "20.0");
    }

    @Test
    void theManualShowsThisCode() throws IOException {
        String page = Files.readString(ROOT.resolve("docs/command-line.md"));
        int start = page.indexOf("```java") + "```java".length();
        String shown = page.substring(start, page.indexOf("```", start));
        assertThat(shown.strip().lines()).hasSize(3);
        assertThat(Files.readString(ROOT.resolve("examples/src/main/java/org/lexitally/examples/ScoreTexts.java")))
                .containsIgnoringWhitespaces(shown);
    }
}
