package org.lexitally.workflows;

import java.nio.charset.StandardCharsets;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow that goes from texts to a table of effects and its figure. */
class CompareGroupsIT {

    /** Half of the 64 posts are stressed, and they were written to say "I" more. */
    @Test
    void itGivesTheEffectsAndTheirFigure(@TempDir Path scratch) throws Exception {
        Example example = Example.copy("compare-groups", scratch);
        assertThat(example.execute()).doesNotContainPattern("WARN.* Node\\s");
        assertThat(example.column("effects.csv", "Variable"))
                .contains("i", "anxiety", "money")
                .doesNotContain("id");
        assertThat(example.column("effects.csv", "Reference")).containsOnly("no stress");
        assertThat(example.column("effects.csv", "N")).containsOnly("32");
        int row = example.column("effects.csv", "Variable").indexOf("i");
        assertThat(Double.parseDouble(example.column("effects.csv", "Lower").get(row)))
                .isPositive();
        example.assertPlots("effects");
    }

    /** Image Writer (Port) writes what it gets, whatever the file is called. */
    @Test
    void itsFigureCanBeAnSvg(@TempDir Path scratch) throws Exception {
        Example example = Example.copy("compare-groups", scratch);
        assumeTrue(Knime.find().orElseThrow().version("org.knime.ext.svg").isPresent(), "KNIME has no SVG Support");
        new SavedSettings(scratch.resolve("compare-groups")).set("Group Comparison", "format", "SVG");

        example.execute();

        assertThat(example.data("out/effects.png")).content(StandardCharsets.UTF_8).contains("<svg", "anxiety");
    }
}
