package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The nodes give the same results however KNIME stores and passes their rows. */
class SameResultsIT {
    @TempDir
    Path scratch;

    private static Knime withStreaming() throws IOException {
        Knime knime = EveryNodeIT.knime();
        assumeTrue(knime.version("org.knime.core.streaming").isPresent(), "This KNIME lacks the streaming executor");
        return knime;
    }

    private static List<String> at(String stage, List<String> report) {
        return report.stream()
                .filter(line -> line.startsWith(stage + "\t"))
                .map(line -> line.substring(stage.length() + 1))
                .toList();
    }

    private List<String> run(Knime knime, String job, Backend backend) throws Exception {
        Path folder = Files.createDirectory(scratch.resolve(backend.title));
        return Probe.run(knime, folder, job, EveryNodeIT.copies(folder), backend.javaOptions());
    }

    @Test
    void theColumnarBackEndGivesTheTablesOfTheDefaultOne() throws Exception {
        Knime knime = EveryNodeIT.knime();
        assumeTrue(Backend.of(knime).contains(Backend.COLUMNAR), "This KNIME lacks the columnar back end");
        List<String> usual = run(knime, "save", Backend.DEFAULT);
        List<String> columnar = run(knime, "save", Backend.COLUMNAR);

        assertThat(at("back end", usual)).isNotEmpty().noneMatch(name -> name.contains("Columnar"));
        assertThat(at("back end", columnar)).isNotEmpty().allMatch(name -> name.contains("Columnar"));
        assertThat(at("saved", usual)).anyMatch(line -> line.contains("\ttable\t"));
        assertThat(at("saved", columnar)).containsExactlyInAnyOrderElementsOf(at("saved", usual));
    }

    @Test
    void aStreamedNodeGivesTheSameTablesAndWarning() throws Exception {
        List<String> report = run(withStreaming(), "streamed", Backend.DEFAULT);

        assertThat(String.join("\n", at("whole", report)))
                .contains(
                        "CategoryScorer",
                        "SentimentScorer",
                        "Tokenizer",
                        "TextSegmenter",
                        "LanguageDetector",
                        "LanguageStandardizerApply");
        assertThat(at("streamed", report)).containsExactlyInAnyOrderElementsOf(at("whole", report));
    }

    @Test
    void aStreamedScorerGivesRowsBeforeItHasTakenAll() throws Exception {
        Path folder = Files.createDirectory(scratch.resolve("canvas"));
        List<String> report = Probe.run(withStreaming(), scratch, "leads", List.of(folder.toString()));

        assertThat(report)
                .satisfiesExactly(
                        line -> assertThat(line).matches("outside\t0\\.\\d+\t50000"),
                        line -> assertThat(line).matches("ours\t0\\.\\d+\t50000"),
                        line -> assertThat(line).isEqualTo("another\t1.0\t50000"));
    }
}
