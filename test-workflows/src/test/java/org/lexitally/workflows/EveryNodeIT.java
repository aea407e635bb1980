package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for each node that plugin.xml lists. */
class EveryNodeIT {
    private static final Pattern NODE = Pattern.compile("<node ([^>]*)factory-class=\"([^\"]+)\"");

    @TempDir
    Path scratch;

    private static List<String> factories(boolean deprecatedToo) throws IOException {
        return NODE.matcher(Files.readString(Build.ROOT.resolve("plugin/nodes/plugin.xml")))
                .results()
                .filter(node -> deprecatedToo || !node.group(1).contains("deprecated"))
                .map(node -> node.group(2))
                .toList();
    }

    /** Those that run to their end on their own data. */
    private static List<Path> workflows() throws IOException {
        try (Stream<Path> folders = Files.list(Build.ROOT.resolve("test-workflows"))) {
            return folders.filter(folder -> Files.isDirectory(folder.resolve("data")))
                    .filter(folder -> !Files.exists(folder.resolve("expected/errors.txt")))
                    .sorted()
                    .toList();
        }
    }

    /** Copies those into a folder. */
    static List<String> copies(Path into) throws IOException {
        List<String> copies = new ArrayList<>();
        for (Path workflow : workflows()) {
            copies.add(Knime.copy(workflow, into).toString());
        }
        return copies;
    }

    static Knime knime() throws IOException {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        assumeTrue(Knime.find().orElseThrow().isOldestSupported(), "The probe is written for KNIME 5.8");
        return Knime.find().orElseThrow();
    }

    @Test
    void aTestWorkflowKeepsItsSavedSettings() throws IOException {
        var saved = new StringBuilder();
        for (Path workflow : workflows()) {
            try (Stream<Path> files = Files.walk(workflow)) {
                for (Path file :
                        files.filter(each -> each.endsWith("settings.xml")).toList()) {
                    saved.append(Files.readString(file));
                }
            }
        }
        assertThat(factories(true))
                .isNotEmpty()
                .filteredOn(factory -> saved.indexOf('"' + factory + '"') < 0)
                .isEmpty();
    }

    @Test
    void theNodeReferenceHasItsDescription() throws Exception {
        String xml = String.join("\n", Probe.run(knime(), scratch, "descriptions", factories(false)));
        Path current = Files.writeString(Build.ROOT.resolve("test-workflows/target/nodes.md"), NodeReference.page(xml));
        assertThat(Build.ROOT.resolve("docs/nodes.md"))
                .as("Copy %s over it", current)
                .hasSameTextualContentAs(current, StandardCharsets.UTF_8);
    }

    /** Only the user knows where a file is to go, and who may see the texts. */
    @Test
    void aNewOneHasFewPortsAndRunsWithNoDialogOnUsualNames() throws Exception {
        Path folder = Files.createDirectory(scratch.resolve("canvas"));
        List<String> report = Probe.run(knime(), scratch, "new-nodes", List.of(folder.toString()));
        Files.write(Build.ROOT.resolve("test-workflows/target/new-nodes.tsv"), report);

        assertThat(report).map(line -> line.split("\t")[0]).containsExactlyInAnyOrderElementsOf(factories(false));
        assertThat(report)
                .filteredOn(line -> !line.matches(".*\t[0-3]\t[0-3]\tran\\b.*"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("DictionaryWriter", "No file is chosen"),
                        line -> assertThat(line).contains("TextTranslator", "Service"));
    }

    @Test
    void oddInputsGiveAResultOrARefusal() throws Exception {
        List<String> report = Probe.run(knime(), scratch, "odd-inputs", copies(scratch));
        Files.write(Build.ROOT.resolve("test-workflows/target/odd-inputs.tsv"), report);

        assertThat(report)
                .filteredOn(line -> !line.matches(".*\t(ran\t.*|refused\t.+)"))
                .isEmpty();
        assertThat(factories(true))
                .filteredOn(factory -> report.stream().noneMatch(line -> line.startsWith(factory + "\t")))
                .as("The nodes that were not tried, since they have no input")
                .allMatch(factory -> factory.matches(".*\\.(DictionaryReader|BuiltinDictionary)NodeFactory"));
    }
}
