package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow, on its own sample and on the corpus of docs/equivalence.md. */
class EquivalenceStudyIT {
    private static final Path EXPECTED = Build.ROOT.resolve("test-workflows/src/test/resources/equivalence-study");
    private static final List<String> PLOTS = List.of(
            "grand-mean-all",
            "grand-mean-content",
            "within-all",
            "within-content",
            "within-all-rbf",
            "grand-mean-all-rbf",
            "icc",
            "correlations");

    @TempDir
    Path scratch;

    private Path workflow;

    @BeforeEach
    void copyTheExample() throws IOException {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        workflow = Knime.copy(Build.ROOT.resolve("examples/equivalence-study"), scratch);
    }

    private void execute() throws IOException, InterruptedException {
        assertThat(Knime.find()
                        .orElseThrow()
                        .execute(workflow, scratch, "-nosave")
                        .succeeded())
                .doesNotContain("CODING PROBLEM", "does not match spec");
        for (String plot : PLOTS) {
            assertThat(workflow.resolve("data/out/" + plot + ".png")).isNotEmptyFile();
        }
    }

    private ResultTable result(String name) {
        return ResultTable.read(workflow.resolve("data/out/" + name));
    }

    private List<String> column(String table, String name) {
        ResultTable result = result(table);
        return result.rows().stream()
                .map(row -> row.trimmed(result.names().indexOf(name)))
                .toList();
    }

    private void assertWholeDocumentsAreTested(int count) {
        assertThat(column("test-scores.csv", "document").stream()
                        .collect(Collectors.groupingBy(document -> document, Collectors.counting()))
                        .values())
                .hasSize(count)
                .containsOnly(4L);
    }

    /** A text with no words loses its own row, and no category. */
    @Test
    void itRunsOnItsSampleWithAnEmptyTextAdded() throws Exception {
        Path corpus = workflow.resolve("data/corpus.csv");
        Files.writeString(corpus, Files.readString(corpus) + "blank,en,model-written,\n");
        execute();
        assertWholeDocumentsAreTested(9);
        assertThat(column("auc.csv", "n A")).hasSize(6 * 6).containsOnly("9");
        assertThat(column("auc.csv", "Verdict")).doesNotContain("");
        assertThat(column("icc.csv", "Targets")).containsOnly("36");
    }

    /**
     * The expected tables are R's, from the workflow's scores and probabilities: {@code ci.auc} of pROC 1.19.1, {@code
     * table}, {@code psych::ICC(lmer = FALSE)}, {@code mean} and {@code sd}. The components behind those probabilities
     * equal what {@code scale} and {@code prcomp} give when they are fitted on the training documents alone.
     */
    @Test
    void onNtrexItGivesTheFiguresOfR() throws Exception {
        Ntrex.write(workflow.resolve("data/corpus.csv"));
        execute();
        assertWholeDocumentsAreTested(31);
        for (String name : List.of("auc.csv", "classification.csv", "icc.csv", "composition.csv")) {
            result(name).assertHas(ResultTable.read(EXPECTED.resolve(name)), 1e-9);
        }
    }
}
