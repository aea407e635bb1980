package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The example workflow that goes from five seeds to a dictionary in two languages. The figures are from R's psych 2.6.1,
 * {@code ICC(scores, lmer = FALSE)} and {@code alpha(items)}, on percentages counted in R from the words of test.csv.
 */
class BuildDictionaryIT {

    @Test
    void itGivesTheReviewedDictionaryAndItsIcc(@TempDir Path scratch) throws Exception {
        Example example = Example.copy("build-dictionary", scratch);

        assertThat(example.execute()).doesNotContainPattern("WARN.* Node\\s");

        assertThat(example.column("suggestions.csv", "Entry"))
                .as("the marked copy is of today's suggestions")
                .containsExactlyElementsOf(ResultTable.read(example.data("reviewed.csv")).rows().stream()
                        .map(row -> row.trimmed(1))
                        .toList());
        assertThat(example.column("worry.csv", "Entry"))
                .contains("worry", "afraid", "nervous", "anxious", "fear")
                .contains("worried", "scared", "bang", "bezorgd", "paniek")
                .doesNotContain("angry", "glad", "boos", "blij");
        assertThat(example.column("worry.csv", "Language")).containsOnly("en", "nl");
        int row = example.column("agreement.csv", "Variable").indexOf("worry");
        assertThat(example.column("agreement.csv", "Targets").get(row)).isEqualTo("20");
        assertNear(example.column("agreement.csv", "ICC").get(row), 0.9395391211);
        assertNear(example.column("agreement.csv", "Lower").get(row), 0.8539863952);
    }

    /** The example writes no file of its reliability, so the last writer is moved from Agreement to that node. */
    @Test
    void itGivesTheReliabilityOfEachLanguage(@TempDir Path scratch) throws Exception {
        Example example = Example.copy("build-dictionary", scratch);
        Path canvas = scratch.resolve("build-dictionary/workflow.knime");
        String source = "\"sourceID\" type=\"xint\" value=";
        Files.writeString(canvas, Files.readString(canvas).replace(source + "\"13\"", source + "\"11\""));

        example.execute();

        assertThat(example.column("agreement.csv", "Language")).containsExactly("en", "nl");
        List<String> alphas = example.column("agreement.csv", "Alpha");
        assertNear(alphas.get(0), 0.4930559645);
        assertNear(alphas.get(1), 0.4963394508);
    }

    @Test
    void theTestDocumentsAreNotLearnedFrom() {
        assertThat(texts("test.csv")).hasSize(40).doesNotContainAnyElementsOf(texts("learn.csv"));
    }

    private static List<String> texts(String file) {
        return ResultTable.read(Build.ROOT.resolve("examples/build-dictionary/data/" + file)).rows().stream()
                .map(row -> row.trimmed(2))
                .toList();
    }

    private static void assertNear(String cell, double expected) {
        assertThat(Double.parseDouble(cell)).isCloseTo(expected, within(1e-8));
    }
}
