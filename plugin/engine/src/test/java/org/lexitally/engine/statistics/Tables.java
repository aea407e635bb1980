package org.lexitally.engine.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Table;

/** Builds small score tables, and reads results by column name. */
final class Tables {
    static final double NA = Double.NaN;
    static final Columns SCORES = Columns.of(Column.text("id"), Column.text("language"), Column.number("joy"));
    static final List<String> LANGUAGES = List.of("en", "nl", "pt", "ro");

    private Tables() {}

    /** One rater's values, with the targets in order. */
    static double[] rater(double... values) {
        return values;
    }

    /** The long table of these raters, who are named after {@link #LANGUAGES}. */
    static MemoryTable scores(double[]... raters) {
        var table = new MemoryTable(SCORES);
        for (int rater = 0; rater < raters.length; rater++) {
            for (int target = 0; target < raters[rater].length; target++) {
                table.add("doc" + (target + 1), LANGUAGES.get(rater), raters[rater][target]);
            }
        }
        return table;
    }

    /** All six forms for all variables. */
    static Agreement.Result agreement(Table table, double confidence, Consumer<String> warnings) {
        var options = new Agreement.Options("id", "language", List.of(), EnumSet.allOf(IccForm.class), confidence);
        return new Agreement(table.columns(), options).run(table, warnings);
    }

    static Agreement.Result agreement(Table table) {
        return agreement(table, 0.95, warning -> {});
    }

    /** A table of {@link #SCORES} with its own fitted table applied. */
    static MemoryTable standardized(Table table, String group, Standardizer.Method method, Consumer<String> warnings) {
        var standardizer = new Standardizer(SCORES, new Standardizer.Options(group, List.of(), method));
        AppliedScaling binding = Scaling.read(standardizer.fit(table, warnings)).bind(SCORES, null);
        var result = new MemoryTable(SCORES);
        table.read(row -> result.add(row.text(0), row.text(1), binding.apply(row)[0]));
        binding.report(warnings);
        return result;
    }

    static double[] numbers(MemoryTable table, String column) {
        int index = table.columns().names().indexOf(column);
        return table.rows().stream().mapToDouble(row -> row.number(index)).toArray();
    }

    static List<String> texts(MemoryTable table, String column) {
        int index = table.columns().names().indexOf(column);
        return table.rows().stream().map(row -> row.text(index)).toList();
    }

    static double[] cells(MemoryTable table, int row, String... columns) {
        return Stream.of(columns).mapToDouble(name -> numbers(table, name)[row]).toArray();
    }

    /** These cells of a form's row, in a result for one variable. */
    static double[] icc(Agreement.Result result, IccForm form, String... columns) {
        return cells(result.icc(), form.ordinal(), columns);
    }

    /** Each number is within the tolerance, and missing or infinite exactly where that is expected. */
    static void assertNear(double[] actual, double tolerance, double... expected) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            assertEquals(expected[i], actual[i], tolerance, "number " + (i + 1));
        }
    }

    /** The message of a refusal that carries this option, or none. */
    static AbstractStringAssert<?> assertRefused(Option option, ThrowingCallable call) {
        InputException refusal = catchThrowableOfType(InputException.class, call);
        assertThat(refusal).isNotNull();
        assertThat(refusal.option().orElse(null)).isEqualTo(option);
        return assertThat(refusal.getMessage());
    }
}
