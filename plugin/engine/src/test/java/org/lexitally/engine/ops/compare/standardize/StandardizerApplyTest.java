package org.lexitally.engine.ops.compare.standardize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.SCORES;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.ops.compare.Tables;

/** Applying a standardizer table that a user has stored and edited. */
class StandardizerApplyTest {
    private final List<String> warnings = new ArrayList<>();
    private final MemoryTable norms = new MemoryTable(Norm.REQUIRED_COLUMNS);

    private MemoryTable english() {
        return norms.add("joy", "en", 50, 10.0, 2.0, "z-score", "language");
    }

    private double[] apply(MemoryTable table, MemoryTable data, String group) {
        return Tables.numbers(Tables.applied(table, data, group, warnings::add), "joy");
    }

    @Test
    void newRowsGetTheStoredMeanAndSdUnderAnySpellingOfTheirLanguage() {
        var data = scores(rater(14)).add("b", "English", 9.0);

        assertThat(apply(english(), data, null)).containsExactly(2, -0.5);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aGroupThatTheTableLacksBecomesMissing() {
        assertNear(apply(english(), scores(rater(12), rater(1, 2), rater(3)), null), 0, 1, NA, NA, NA);
        assertThat(warnings)
                .containsExactly("The result is missing for 3 rows, because the standardizer table lacks the group:"
                        + " \"nl\", \"pt\".");
    }

    @Test
    void aVariableWithoutARowForOneGroupIsMissingThere() {
        var table = english().add("fear", "nl", 50, 0.0, 1.0, "z-score", "language");
        var data = new MemoryTable(Columns.of(Column.number("joy"), Column.number("fear"), Column.text("language")))
                .add(12.0, null, "en")
                .add(12.0, 1.0, "nl");

        assertNear(apply(table, data, null), 0, 1, NA);
        assertThat(warnings).singleElement(STRING).contains("1 value", "has no mean", "\"joy in nl\"");
    }

    @Test
    void theGroupColumnCanHaveAnotherName() {
        var data = new MemoryTable(Columns.of(Column.integer("joy"), Column.text("tongue"))).add(16, "en");

        assertThat(apply(english(), data, "tongue")).containsExactly(3);
        assertRefused(StandardizerApply.GROUP, () -> apply(norms, data, null)).contains("no column \"language\"");
    }

    @Test
    void aTypedTableMayReorderColumnsNumberItsGroupsAndLackN() {
        var table = new MemoryTable(Columns.of(
                        Column.text("method"),
                        Column.integer("SD"),
                        Column.integer("Mean"),
                        Column.number("n"),
                        Column.integer("Group"),
                        Column.number("Group Column"),
                        Column.text("Variable")))
                .add(" Z-Score", 15, 100, null, 1, null, "joy");
        var data = scores().add("1", "en", 130.0);

        assertThat(apply(table, data, "id")).containsExactly(2);
        assertRefused(StandardizerApply.GROUP, () -> apply(table, data, null)).contains("no Group Column");
    }

    @Test
    void grandMeansCannotBeAppliedWithinGroups() {
        norms.add("joy", null, 50, 10.0, 2.0, "center", null);

        assertRefused(StandardizerApply.GROUP, () -> apply(norms, scores(), "language"))
                .contains("grand means");
    }

    @Test
    void dataThatDoNotFitTheTableAreRefused() {
        english();
        Column language = Column.text("language");

        assertRefused(null, () -> apply(norms, new MemoryTable(Columns.of(language, Column.number("joys"))), null))
                .contains("lack", "Did you mean \"joys\"?");
        assertRefused(null, () -> apply(norms, new MemoryTable(Columns.of(language, Column.text("joy"))), null))
                .contains("does not hold numbers");
        assertRefused(StandardizerApply.GROUP, () -> apply(norms, new MemoryTable(SCORES), "joy"))
                .contains("cannot name the group");
        assertRefused(null, () -> apply(norms, scores(rater(Double.POSITIVE_INFINITY)), null))
                .startsWith("Row 1: the column \"joy\"");
    }

    @Test
    void swappedTablesFailBeforeAnyRowIsRead() {
        assertRefused(null, () -> apply(scores(), english(), null)).contains("no column \"Variable\"", "swapped");
    }

    @Test
    void meansThatWereReadAsTextAreRefused() {
        var columns = new Columns(Norm.REQUIRED_COLUMNS.names().stream()
                .map(name -> name.equals("n") ? Column.integer(name) : Column.text(name))
                .toList());

        assertRefused(null, () -> apply(new MemoryTable(columns), scores(), null))
                .contains("\"Mean\"", "does not hold numbers");
    }

    @Test
    void anEmptyTableIsRefused() {
        assertRefused(null, () -> apply(norms, scores(), null)).contains("no rows");
    }

    @ParameterizedTest
    @CsvSource({
        "joy, English, 1, 1, z-score, language, already has a row for \"joy\" in the group \"English\" (Row 1)",
        "joy, nl, 1, -2, z-score, language, has -2.0 as SD",
        "joy, nl, Infinity, 1, z-score, language, has Infinity as Mean",
        "joy, nl, 1, 1, zscore, language, Did you mean \"z-score\"?",
        "joy, nl, 1, 1, center, language, another Method",
        "joy, nl, 1, 1, z-score, country, groups this row differently",
        "joy, , 1, 1, z-score, , groups this row differently",
        "joy, , 1, 1, z-score, language, no Group",
        ", nl, 1, 1, z-score, language, no Variable"
    })
    void aFaultyRowIsRefusedWithItsPlace(
            String variable, String group, double mean, double sd, String method, String column, String message) {
        english().add(variable, group, 50, mean, sd, method, column);

        assertRefused(null, () -> apply(norms, scores(), null))
                .startsWith("Row 2: ")
                .contains(message);
    }

    @Test
    void twoSpellingsOfOneVariableAreRefused() {
        english().add("Joy", "en", 50, 0.0, 1.0, "z-score", "language");

        assertRefused(null, () -> apply(norms, scores(), null)).contains("name the same column");
    }

    @Test
    void aWarningCountsAllRowsAndNamesTheFirstGroups() {
        apply(english(), scores(new double[5000]), "id");

        assertThat(warnings).singleElement(STRING).contains("5,000 rows", "\"doc1\", \"doc10\",", "and others.");
    }
}
