package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow: on its own sample, and on the corpus of docs/equivalence.md. */
class EquivalenceStudyIT {
    private static final int SCENARIOS = 6;

    private Example example;

    @BeforeEach
    void copyTheExample(@TempDir Path scratch) throws IOException {
        example = Example.copy("equivalence-study", scratch);
    }

    private String execute() throws IOException, InterruptedException {
        String log = example.execute();
        example.assertPlots("figure", "icc");
        return log;
    }

    /** A quarter of its 36 documents are tested. */
    @Test
    void itRunsOnItsSampleWithAnEmptyTextAdded() throws Exception {
        Path corpus = example.data("corpus.csv");
        Files.writeString(corpus, Files.readString(corpus) + "blank,en,model-written,\n");

        assertThat(execute()).contains("The test leaves out 1 document");
        assertThat(example.column("auc.csv", "Documents"))
                .hasSize(SCENARIOS * 6)
                .containsOnly("9");
        assertThat(example.column("auc.csv", "Verdict")).doesNotContain("");
        assertThat(example.column("classification.csv", "n"))
                .hasSize(SCENARIOS * 4)
                .containsOnly("9");
    }

    /**
     * The expected tables are those of R 4.5.3 on the workflow's scores and the node's split. The ICCs are from {@code
     * ICC(lmer = FALSE)} of psych 2.6.1. The AUCs are from pROC 1.19.1 on the decision values of {@code svm} in e1071
     * 1.7-17, as docs/equivalence.md describes.
     */
    @Test
    void onNtrexItGivesTheFiguresOfR() throws Exception {
        example.useSecondEdition(6);
        Ntrex.write(example.data("corpus.csv"));
        execute();

        example.assertExpected("icc.csv");
        Path aucs = Build.ROOT.resolve("test-workflows/src/test/resources/equivalence-study/auc.csv");
        example.result("auc.csv").assertHas(ResultTable.read(aucs), 0.005);
    }
}
