package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The nodes in the KNIME that KNIME_HOME names. */
class RealKnimeIT {
    private static final String CORE = "org.knime.core";

    @TempDir
    Path scratch;

    @BeforeAll
    static void sayWhichKnime() throws IOException {
        System.out.println(
                Knime.find().isEmpty()
                        ? "KNIME_HOME is not set, so the tests in a real KNIME are skipped."
                        : "Testing in KNIME " + knime().version(CORE).orElseThrow());
    }

    private static Knime knime() {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        return Knime.find().orElseThrow();
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
        }
    }

    @TestFactory
    Stream<DynamicTest> everyWorkflowGivesItsExpectedResults() throws IOException {
        try (Stream<Path> folders = Files.list(Build.ROOT.resolve("test-workflows"))) {
            List<Path> workflows = folders.filter(folder -> Files.exists(folder.resolve("workflow.knime")))
                    .filter(folder -> folder.endsWith(System.getProperty(
                            "lexitally.workflow", folder.getFileName().toString())))
                    .sorted()
                    .toList();
            assertThat(workflows).isNotEmpty();
            return workflows.stream()
                    .map(workflow -> dynamicTest(workflow.getFileName().toString(), () -> {
                        Knime knime = knime();
                        new Workflow(workflow, Files.createTempDirectory(scratch, "run")).check(knime);
                    }));
        }
    }

    /** So the declarations in knime-api agree with KNIME in everything that the nodes use. */
    @Test
    void theNodesCompileToTheSameClassFilesAgainstKnimeItself() throws Exception {
        assumeTrue(knime().isOldestSupported(), "The declarations are those of KNIME 5.8");
        assumeTrue(System.getProperty("sdk") == null, "Tycho has compiled the nodes against KNIME itself");
        Path nodes = Build.ROOT.resolve("plugin/nodes");
        Path annotations = Path.of(Nullable.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        knime().compile(nodes.resolve("src/main/java"), List.of(Build.bundle("engine"), annotations), scratch);

        Path built = nodes.resolve("target/classes");
        assertThat(files(scratch, ".class")).hasSameSizeAs(files(built, ".class"));
        assertThat(files(built, ".class"))
                .allSatisfy(file -> assertThat(
                                scratch.resolve(built.relativize(file).toString()))
                        .hasSameBinaryContentAs(file));
    }
}
