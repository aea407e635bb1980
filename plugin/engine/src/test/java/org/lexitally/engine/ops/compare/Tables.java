package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.ops.compare.differences.Differences;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;

/** Builds small score tables, and reads results by column name. */
public final class Tables {
    public static final double NA = Double.NaN;
    public static final Columns SCORES = Columns.of(Column.text("id"), Column.text("language"), Column.number("joy"));
    public static final List<String> LANGUAGES = List.of("en", "nl", "pt", "ro");

    private Tables() {}

    /** One rater's values, with the targets in order. */
    public static double[] rater(double... values) {
        return values;
    }

    /** The long table of these raters, who are named after {@link #LANGUAGES}. */
    public static MemoryTable scores(double[]... raters) {
        var table = new MemoryTable(SCORES);
        for (int rater = 0; rater < raters.length; rater++) {
            for (int target = 0; target < raters[rater].length; target++) {
                table.add("doc" + (target + 1), LANGUAGES.get(rater), raters[rater][target]);
            }
        }
        return table;
    }

    /** Agreement on a table whose target and rater have the usual names. */
    public static Run agreementOn(Table table) {
        return Run.of(Agreement.OPERATION).with(Agreement.SCORES, table);
    }

    public static Run agreementOn(Table table, String target, String rater) {
        return agreementOn(table).with(StatisticsSettings.TARGET, target).with(StatisticsSettings.RATER, rater);
    }

    /** Makes these outputs, or all tables, and hands on the warnings. */
    public static Run.Result execute(Run run, Consumer<String> warnings, Output... wanted) {
        Run.Result result = run.execute(wanted);
        result.warnings().forEach(warnings);
        return result;
    }

    /** All six forms for all variables. */
    public static Run.Result agreement(Table table, double confidence, Consumer<String> warnings) {
        return execute(
                agreementOn(table, "id", "language")
                        .with(Agreement.FORMS, EnumSet.allOf(IccForm.class))
                        .with(StatisticsSettings.CONFIDENCE, confidence),
                warnings);
    }

    public static Run.Result agreement(Table table) {
        return agreement(table, 0.95, warning -> {});
    }

    /** A table of {@link #SCORES} standardized, as a CSV file has it: no column says so. */
    public static MemoryTable standardized(
            Table table, String group, Standardizer.Method method, Consumer<String> warnings) {
        Run.Result result = standardizer(table, group, method).execute();
        result.warnings().forEach(warnings);
        var plain = new MemoryTable(SCORES);
        result.table(Standardizer.STANDARDIZED).read(row -> plain.add(row.text(0), row.text(1), row.number(2)));
        return plain;
    }

    /** Language Standardizer within the groups of this column, or around the grand mean where that is null. */
    public static Run standardizer(Table table, String group, Standardizer.Method method, String... variables) {
        Run run = Run.of(Standardizer.OPERATION)
                .with(Standardizer.SCORES, table)
                .with(Standardizer.METHOD, method)
                .with(StatisticsSettings.VARIABLES, List.of(variables));
        return group == null
                ? run.with(Standardizer.SCOPE, Standardizer.Scope.GRAND_MEAN)
                : run.with(Standardizer.GROUP, group);
    }

    /** The table with a standardizer table applied, within the groups of this column unless that is null. */
    public static MemoryTable applied(Table norms, Table table, String group, Consumer<String> warnings) {
        Run.Result result = Run.of(StandardizerApply.OPERATION)
                .with(Standardizer.SCORES, table)
                .with(StandardizerApply.TABLE, norms)
                .with(StandardizerApply.GROUP, group == null ? "" : group)
                .execute();
        result.warnings().forEach(warnings);
        return result.table(Standardizer.STANDARDIZED);
    }

    public static double[] numbers(MemoryTable table, String column) {
        int index = table.columns().names().indexOf(column);
        return table.rows().stream().mapToDouble(row -> row.number(index)).toArray();
    }

    public static List<String> texts(MemoryTable table, String column) {
        int index = table.columns().names().indexOf(column);
        return table.rows().stream().map(row -> row.text(index)).toList();
    }

    public static double[] cells(MemoryTable table, int row, String... columns) {
        return Stream.of(columns).mapToDouble(name -> numbers(table, name)[row]).toArray();
    }

    /** These cells of a form's row, in a result for one variable. */
    public static double[] icc(Run.Result result, IccForm form, String... columns) {
        return cells(result.table(Agreement.COEFFICIENTS), form.ordinal(), columns);
    }

    /** Each number is within the tolerance, and missing or infinite exactly where that is expected. */
    public static void assertNear(double[] actual, double tolerance, double... expected) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            assertEquals(expected[i], actual[i], tolerance, "number " + (i + 1));
        }
    }

    /** The message of a refusal that carries this option, or none. */
    public static AbstractStringAssert<?> assertRefused(Argument option, ThrowingCallable call) {
        InputException refusal = catchThrowableOfType(InputException.class, call);
        assertThat(refusal).isNotNull();
        assertThat(refusal.argument().orElse(null)).isEqualTo(option);
        return assertThat(refusal.getMessage());
    }

    /** Paired Differences on a table with the columns id and language. */
    public static Run differences(Table table, String reference) {
        return Run.of(Differences.OPERATION)
                .with(Differences.SCORES, table)
                .with(StatisticsSettings.REFERENCE, reference);
    }
}
