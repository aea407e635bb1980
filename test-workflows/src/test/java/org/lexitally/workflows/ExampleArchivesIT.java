package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The .knwf files that the build packs. */
class ExampleArchivesIT {
    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> everyExampleRunsStraightAfterImport() throws IOException {
        assertThat(Example.names()).isNotEmpty();
        return Example.names().stream().map(name -> dynamicTest(name, () -> run(name)));
    }

    private void run(String name) throws IOException, InterruptedException {
        Path archive = Build.ROOT.resolve("examples/target/" + name + ".knwf");
        assertThat(archive).as("examples/pom.xml packs it").isNotEmptyFile();
        try (Stream<Path> files = Files.walk(Build.ROOT.resolve("examples").resolve(name))) {
            assertThat(files.filter(file -> file.endsWith("workflow.knime")))
                    .as("KNIME 5.8.0 refuses a workflow that a later KNIME has stamped")
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.UTF_8)
                            .contains("\"created_by\" type=\"xstring\" value=\"5.8.0\""));
        }
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        Run run = Knime.find().orElseThrow().execute(archive, Files.createDirectory(scratch.resolve(name)), "-nosave");
        assertThat(run.succeeded()).doesNotContain("CODING PROBLEM", "ERROR").doesNotContainPattern("WARN.* Node\\s");
    }
}
