package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/** Tables as other programs leave them. */
class DefaultsTest {

    @Test
    void aWordCountThatCameWithTheTextsDoesNotLetAgesIn() {
        Columns columns = Columns.of(number("WC"), number("age"), number("WC (#1)"), number("WPS"));
        assertThat(Variables.defaults(columns, List.of()).names()).containsExactly("WC (#1)", "WPS");
    }

    @Test
    void scoresThatBecameStringsAreNamedAndALabelAfterTheScoresIsNot() {
        var table = new MemoryTable(
                Columns.of(text("id"), number("WC"), text("joy"), text("language"), number("fear"), text("label")));
        table.add("a", 4, "NA", "en", 1, "x").add("b", 6, "2.5", "en", 3, "y");
        List<String> warnings = Tables.standardizer(table, "language", Standardizer.Method.CENTER)
                .execute()
                .warnings();
        assertThat(warnings).singleElement().asString().contains("are left out: \"joy\".");
    }

    @Test
    void rowNumbersAreNoVariable() {
        assertThat(Variables.defaults(Columns.of(number(""), number("x")), List.of())
                        .names())
                .containsExactly("x");
    }

    @Test
    void compositionDoesNotSplitATargetAndNaIsReported() {
        var table = new MemoryTable(Columns.of(text("t"), text("r"), number("x")));
        table.add("caf\u00e9", "a", 1)
                .add("cafe\u0301", "b", 2)
                .add("NA", "a", 3)
                .add("NA", "b", 5);
        List<String> warnings = new ArrayList<>();
        MemoryTable icc = Tables.execute(Tables.agreementOn(table, "t", "r"), warnings::add)
                .table(Agreement.COEFFICIENTS);
        assertThat(icc.rows().get(0).number(icc.columns().find("Targets").orElseThrow()))
                .isEqualTo(2);
        assertThat(warnings).anyMatch(warning -> warning.startsWith("\"NA\" counts as a target."));
    }

    @Test
    void whatEveryRaterOfATargetSharesIsNoRating() {
        var table = new MemoryTable(Columns.of(text("t"), text("r"), number("age"), number("joy")));
        for (int row = 0; row < 12; row++) {
            table.add("t" + row / 2, "r" + row % 2, 20 + row / 2 * 7 % 9, row * row % 7);
        }
        List<String> warnings = new ArrayList<>();
        MemoryTable icc = Tables.execute(Tables.agreementOn(table, "t", "r"), warnings::add)
                .table(Agreement.COEFFICIENTS);
        assertThat(Tables.texts(icc, "Variable")).containsExactly("joy");
        assertThat(warnings).singleElement().asString().contains("left out: \"age\"");
    }
}
