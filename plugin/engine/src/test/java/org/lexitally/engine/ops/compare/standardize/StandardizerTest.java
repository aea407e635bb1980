package org.lexitally.engine.ops.compare.standardize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.standardized;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.Tables;
import org.lexitally.engine.ops.compare.standardize.Standardizer.Method;

class StandardizerTest {
    private final List<String> warnings = new ArrayList<>();

    private MemoryTable fit(MemoryTable table, String group, Method method) {
        return Tables.standardizer(table, group, method).execute().table(Standardizer.TABLE);
    }

    private double[] apply(MemoryTable table, String group, Method method) {
        return numbers(standardized(table, group, method, warnings::add), "joy");
    }

    private static List<String> lines(MemoryTable table) {
        return table.rows().stream()
                .map(row -> IntStream.range(0, Norm.REQUIRED_COLUMNS.size())
                        .mapToObj(row::text)
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void theTableHasARowForEachVariableAndGroup() {
        MemoryTable fitted =
                fit(scores(rater(1, 2, 3), rater(10, NA, 30, 50), rater(7), rater(NA)), "Language", Method.Z_SCORE);

        assertThat(fitted.columns().names())
                .startsWith("Variable", "Group", "n", "Mean", "SD", "Method", "Group Column");
        assertThat(lines(fitted))
                .containsExactly(
                        "joy en 3 2.0 1.0 z-score language",
                        "joy nl 3 30.0 20.0 z-score language",
                        "joy pt 1 7.0 null z-score language",
                        "joy ro 0 null null z-score language");
    }

    @Test
    void theGrandMeanHasNoGroup() {
        assertThat(lines(fit(scores(rater(1, 3), rater(5)), null, Method.CENTER)))
                .containsExactly("joy null 3 3.0 2.0 center null");
    }

    @Test
    void zScoresWithinGroupsEraseTheDifferenceBetweenThem() {
        assertNear(
                apply(scores(rater(1, 2, 3), rater(10, NA, 30, 50)), "language", Method.Z_SCORE),
                0,
                -1,
                0,
                1,
                -1,
                NA,
                0,
                1);
        assertThat(warnings).isEmpty();
    }

    @Test
    void zScoresAroundTheGrandMeanKeepIt() {
        assertThat(apply(scores(rater(1, 3), rater(5)), null, Method.Z_SCORE)).containsExactly(-1, 0, 1);
    }

    @Test
    void centringKeepsTheUnitAndNeedsNoSd() {
        assertThat(apply(scores(rater(10, 30), rater(0.1, 0.1, 0.1), rater(7)), "language", Method.CENTER))
                .containsExactly(-10, 10, 0, 0, 0, 0);
    }

    @Test
    void aConstantGroupIsAtItsMeanAndASingleValueHasNoZScore() {
        assertNear(apply(scores(rater(0.1, 0.1, 0.1), rater(7)), "language", Method.Z_SCORE), 0, 0, 0, 0, NA);
        assertThat(warnings)
                .containsExactly(
                        "The result is missing for 1 value, because a z-score needs the SD of at least 2 values:"
                                + " \"joy in nl\".");
    }

    @Test
    void aLargeOffsetCostsNoDigits() {
        assertThat(apply(scores(rater(1e9 + 0.25, 1e9 + 0.5, 1e9 + 0.75)), "language", Method.Z_SCORE))
                .containsExactly(-1, 0, 1);
    }

    @Test
    void spellingsOfOneLanguageAreOneGroup() {
        var table = scores(rater(1))
                .add("b", "English", 1.0)
                .add("c", "English", 3.0)
                .add("d", " EN", 5.0)
                .add("e", "en", 5.0);

        assertNear(apply(table, "language", Method.Z_SCORE), 1e-15, -1, -1, 0, 1, 1);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aStoredTableKeepsItsGroupsThatDifferOnlyInCase() {
        String method = Method.CENTER.label();
        var stored = new MemoryTable(Norm.REQUIRED_COLUMNS)
                .add("joy", "Ann", 2, 1.0, 1.0, method, "language")
                .add("joy", "ann", 2, 5.0, 1.0, method, "language");
        var rows = scores().add("a", "ann", 7.0);

        assertNear(numbers(Tables.applied(stored, rows, null, warnings::add), "joy"), 0, 2);
    }

    @Test
    void rowsWithoutAGroupShapeNothingAndBecomeMissing() {
        var table = scores(rater(1, 2, 3)).add("x", null, 100.0).add("y", "", 100.0);

        assertNear(apply(table, "language", Method.Z_SCORE), 0, -1, 0, 1, NA, NA);
        assertThat(warnings)
                .containsExactly(
                        "The means and SDs leave out 2 rows with no group.",
                        "The result is missing for 2 rows, because the group is missing.");
    }

    @Test
    void theReplacedColumnsAreKnownBeforeFittingAndAreThoseThatGetReplaced() {
        var table = new MemoryTable(Columns.of(Column.integer("a"), Column.integer("fold"), Column.number("b")))
                .add(1, 1, 10.0)
                .add(3, 1, 30.0);
        MemoryTable result = Tables.standardizer(table, "fold", Method.CENTER, "b", "a")
                .execute()
                .table(Standardizer.STANDARDIZED);

        assertThat(result.columns().list()).map(Column::isStandardized).containsExactly(true, false, true);
        assertThat(Tables.cells(result, 0, "a", "fold", "b")).containsExactly(-1, 1, -10);
    }

    @Test
    void aWrongColumnFailsBeforeAnyRowIsRead() {
        assertRefused(Standardizer.GROUP, () -> fit(scores(), "languages", Method.CENTER))
                .contains("Did you mean");
        assertRefused(
                        StatisticsSettings.VARIABLES,
                        () -> Tables.standardizer(scores(), "joy", Method.CENTER, "joy")
                                .execute())
                .contains("names the group");
    }

    @Test
    void aTableWithNothingToFitIsRefused() {
        assertRefused(null, () -> fit(scores(), null, Method.CENTER)).contains("no rows");
        assertRefused(Standardizer.GROUP, () -> fit(scores().add("a", null, 1.0), "language", Method.CENTER))
                .contains("empty in every row");
    }

    @Test
    void aGroupColumnOfRowIdsIsRefused() {
        assertRefused(Standardizer.GROUP, () -> fit(scores(new double[10_001]), "id", Method.CENTER))
                .contains("more than 10,000 groups");
    }

    @Test
    void aNewValueOfAVariableThatNeverVariedIsCenteredAndNotLost() {
        MemoryTable fitted = fit(scores(rater(2, 2, 2)), "language", Method.Z_SCORE);

        assertNear(numbers(Tables.applied(fitted, scores(rater(2.5)), null, warnings::add), "joy"), 0, 0.5);
        assertThat(warnings).singleElement().asString().startsWith("The result is only centered for 1 value");
    }
}
