package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.lexitally.engine.ops.compare.Tables.SCORES;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.icc;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.standardized;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/** Targets, raters and groups that differ only in case. */
class CaseVariantsTest {
    private final List<String> warnings = new ArrayList<>();

    /** From rows of a target, a rater and a value. */
    private static MemoryTable table(String rows) {
        var table = new MemoryTable(SCORES);
        for (String row : rows.split("; ")) {
            String[] cells = row.split(" ");
            table.add(cells[0], cells[1], Double.valueOf(cells[2]));
        }
        return table;
    }

    /** Raters who give 1, 2, 3 and 3, 4, 5 have an ICC(2,1) of 1/3. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a Zoë 1; b ZOË 2; c zoë 3; a Max 3; b Max 4; c max 5",
                "t1 Zoë 1; T2 Zoë 2; t3 Zoë 3; T1 Max 3; t2 Max 4; T3 MAX 5",
                "a McKay 1; b Mckay 2; c mckay 3; a Max 3; b Max 4; c Max 5",
                "a Zoë 1; A Zoë 2; b Zoë 3; a Max 3; A Max 4; b Max 5",
                "aX3 Zoë 1; Ax3B Zoë 2; ax3B Zoë 3; aX3 Max 3; Ax3B Max 4; ax3B Max 5"
            })
    void slipsAreUnitedAndIdsAreNot(String rows) {
        Run.Result result = agreement(table(rows), 0.95, warnings::add);

        assertNear(icc(result, IccForm.ICC_2_1, "ICC", "Targets", "Dropped"), 1e-12, 1 / 3.0, 3, 0);
        assertThat(warnings).isEmpty();
    }

    @Test
    void ratersOfTheSameTargetAreTwo() {
        Run.Result result = agreement(table("x A 1; y A 2; z A 3; x a 3; y a 4; z a 5"), 0.95, warnings::add);

        assertThat(texts(result.table(Agreement.DESCRIPTIVES), "Rater")).containsExactly("A", "a");
        assertThat(warnings).singleElement(STRING).contains("separate raters", "\"A / a\"");
    }

    @Test
    void aStrayFullStopGetsAWarning() {
        agreement(table("x Zoë 1; y Zoë. 2; x Max 3; y Max 4"), 0.95, warnings::add);

        assertThat(warnings).first(STRING).contains("separate raters", "\"Zoë / Zoë.\"");
    }

    @Test
    void groupsAreUnitedWithAWarningSinceNothingConfirmsIt() {
        MemoryTable table = table("x Control 1; y control 2; z CONTROL 3");

        assertNear(
                numbers(standardized(table, "language", Standardizer.Method.Z_SCORE, warnings::add), "joy"),
                1e-12,
                -1,
                0,
                1);
        assertThat(warnings).singleElement(STRING).contains("count as one group");
    }

    @Test
    void oneSetOfGeneratedIdsKeepsTheWholeColumnApart() {
        var labels = new Labels(List.of("qR7x", "Qr7X", "abc", "ABC"));

        assertThat(labels.names()).hasSize(4);
        assertThat(labels.indexOf("Abc")).isEqualTo(-1);
        assertThat(new Labels(List.of("qR7x")).indexOf("Qr7X")).isEqualTo(-1);
    }
}
