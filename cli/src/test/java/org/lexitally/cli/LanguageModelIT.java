package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reading the language model takes longer than a small run does, so only a run that detects may do it. */
class LanguageModelIT {
    private static final String MODEL = "org.lexitally.engine.internal.detect.";
    private static final String LIBRARY = "org.lexitally.shaded.opennlp.";

    @TempDir
    Path scratch;

    /** Runs the packed command line, and gives the names of the classes that it loaded. */
    private String loadedBy(String arguments) throws IOException, InterruptedException {
        Files.writeString(scratch.resolve("texts.csv"), "text,language\nI am very happy today,en\n");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:class+load:file=classes.txt",
                "-jar",
                System.getProperty("lexitally.root") + "/cli/target/lexitally.jar"));
        command.addAll(List.of(arguments.split(" ")));
        Process process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        assertThat(printed).as("a message of the library's logger").doesNotContain("SLF4J");
        return Files.readString(scratch.resolve("classes.txt"), StandardCharsets.ISO_8859_1);
    }

    @Test
    void detectLoadsIt() throws IOException, InterruptedException {
        assertThat(loadedBy("detect texts.csv")).contains(MODEL, LIBRARY);
    }

    @Test
    void scoreLoadsNothingOfIt() throws IOException, InterruptedException {
        assertThat(loadedBy("score --dictionary builtin:lexitally@2 texts.csv"))
                .doesNotContain(MODEL, LIBRARY, "text.LanguageDetector", "ops.text.detect");
    }

    @Test
    void theHelpDoesNotLoadIt() throws IOException, InterruptedException {
        assertThat(loadedBy("detect --help")).doesNotContain(MODEL, LIBRARY);
    }
}
