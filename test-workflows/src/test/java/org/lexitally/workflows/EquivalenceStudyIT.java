package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow, on its own sample and on the corpus of docs/equivalence.md. */
class EquivalenceStudyIT {
    private Example example;

    @BeforeEach
    void copyTheExample(@TempDir Path scratch) throws IOException {
        example = Example.copy("equivalence-study", scratch);
    }

    private void execute() throws IOException, InterruptedException {
        example.execute();
        example.assertPlots(
                "grand-mean-all",
                "grand-mean-content",
                "within-all",
                "within-content",
                "within-all-rbf",
                "grand-mean-all-rbf",
                "icc",
                "correlations");
    }

    private void assertWholeDocumentsAreTested(int count) {
        assertThat(example.column("test-scores.csv", "document").stream()
                        .collect(Collectors.groupingBy(document -> document, Collectors.counting()))
                        .values())
                .hasSize(count)
                .containsOnly(4L);
    }

    /** A text with no words loses its own row, and no category. */
    @Test
    void itRunsOnItsSampleWithAnEmptyTextAdded() throws Exception {
        Path corpus = example.data("corpus.csv");
        Files.writeString(corpus, Files.readString(corpus) + "blank,en,model-written,\n");
        execute();
        assertWholeDocumentsAreTested(9);
        assertThat(example.column("auc.csv", "n A")).hasSize(6 * 6).containsOnly("9");
        assertThat(example.column("auc.csv", "Verdict")).doesNotContain("");
        assertThat(example.column("icc.csv", "Targets")).containsOnly("36");
    }

    /**
     * The expected tables are R's, from the workflow's scores and probabilities: {@code auc} of pROC 1.19.1 with
     * limits on the logit scale from its DeLong {@code var} (Wilson's from {@code prop.test} at an AUC of 1), {@code
     * table}, {@code psych::ICC(lmer = FALSE)}, {@code mean} and {@code sd}. The components behind those probabilities
     * equal what {@code scale} and {@code prcomp} give when they are fitted on the training documents alone.
     */
    @Test
    void onNtrexItGivesTheFiguresOfR() throws Exception {
        Ntrex.write(example.data("corpus.csv"));
        execute();
        assertWholeDocumentsAreTested(31);
        example.assertExpected("auc.csv", "classification.csv", "icc.csv", "composition.csv");
    }
}
