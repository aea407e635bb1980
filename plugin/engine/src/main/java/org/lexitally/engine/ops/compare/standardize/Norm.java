package org.lexitally.engine.ops.compare.standardize;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.ops.compare.standardize.Standardizer.Method;

/** One row of a standardizer table. Users edit these tables, so nothing in them is taken on trust. */
record Norm(
        String place,
        String variable,
        String group,
        double n,
        double mean,
        double sd,
        Method method,
        @Nullable String groupColumn,
        Provenance provenance) {

    /** What every standardizer table has. Both group columns are missing for the grand mean. */
    static final Columns REQUIRED_COLUMNS = Columns.of(
            text("Variable"),
            text("Group"),
            integer("n"),
            number("Mean"),
            number("SD"),
            text("Method"),
            text("Group Column"));

    /** The standardizer table, which users store and edit. */
    static final Columns COLUMNS = REQUIRED_COLUMNS.plus(Provenance.COLUMNS);

    /** Columns are found by name, in any order. */
    static void requireNames(Columns columns) {
        for (String name : REQUIRED_COLUMNS.names()) {
            if (columns.find(name).isEmpty()) {
                throw new InputException("The standardizer table has no column \"" + name
                        + "\". It needs " + Suggestion.list(REQUIRED_COLUMNS.names())
                        + ". Are the data and the standardizer table swapped?");
            }
        }
    }

    /** A label column may have any type, as it does after a trip through a CSV file. */
    static void check(Columns columns) {
        requireNames(columns);
        for (Column expected : REQUIRED_COLUMNS.list()) {
            if (expected.type().isNumeric()
                    && !columns.get(index(columns, expected.name())).type().isNumeric()) {
                throw new InputException("The column \"" + expected.name()
                        + "\" of the standardizer table does not hold numbers. Convert it to numbers.");
            }
        }
    }

    static MemoryTable table(List<Norm> norms) {
        var table = new MemoryTable(COLUMNS);
        for (Norm norm : norms) {
            Stream<@Nullable Object> cells = Stream.of(
                    norm.variable,
                    norm.isGrouped() ? norm.group : null,
                    norm.n,
                    norm.mean,
                    norm.sd,
                    norm.method.label(),
                    norm.groupColumn);
            table.add(Stream.concat(cells, norm.provenance.cells()).toArray());
        }
        return table;
    }

    /** Reads a row of a table that passed {@link #check}. */
    static Norm read(Columns columns, Row row) {
        String variable = row.text(index(columns, "Variable"));
        if (variable == null || variable.isBlank()) {
            throw mistake(row.place(), "has no Variable. Name the column to standardize, or remove the row.");
        }
        String group = Labels.read(row, index(columns, "Group"));
        String groupColumn = Labels.read(row, index(columns, "Group Column"));
        if (group == null && groupColumn != null) {
            throw mistake(row.place(), "has a Group Column but no Group. Name the group, or remove the row.");
        }
        return new Norm(
                row.place(),
                variable,
                group == null ? Grouping.ALL_ROWS : group,
                readNumber(columns, row, "n", false),
                readNumber(columns, row, "Mean", true),
                readNumber(columns, row, "SD", false),
                method(row, row.trimmed(index(columns, "Method"))),
                groupColumn,
                Provenance.read(columns, row));
    }

    private static int index(Columns columns, String name) {
        return columns.find(name).orElseThrow();
    }

    private static double readNumber(Columns columns, Row row, String name, boolean signed) {
        double value = row.number(index(columns, name));
        if (Double.isInfinite(value) || (value < 0 && !signed)) {
            throw mistake(
                    row.place(),
                    "has " + value + " as " + name + ". Give a finite number" + (signed ? "." : " of at least 0."));
        }
        return value;
    }

    private static Method method(Row row, String label) {
        for (Method method : Method.values()) {
            if (method.label().equalsIgnoreCase(label)) {
                return method;
            }
        }
        List<String> known = Arrays.stream(Method.values()).map(Method::label).toList();
        throw mistake(row.place(), "has \"" + label + "\" as Method. " + Suggestion.among(known, label));
    }

    static InputException mistake(String place, String problem) {
        return new InputException(place + ": the standardizer table " + problem);
    }

    boolean isGrouped() {
        return !group.equals(Grouping.ALL_ROWS);
    }

    /**
     * The standardized value, or NaN where there is none. Published norms may come without their n. Where the SD is 0, as
     * in a category that no text of the group has, values are only centered, so that no learner loses their rows.
     */
    double apply(double value) {
        if (method == Method.CENTER) {
            return value - mean;
        }
        return n < 2 ? Double.NaN : (value - mean) / (sd == 0 ? 1 : sd);
    }

    /** Whether this result should be a z-score, but is in the score's own unit because the SD is 0. */
    boolean onlyCenters(double result) {
        return method == Method.Z_SCORE && sd == 0 && Math.abs(result) > 4 * Math.ulp(mean);
    }
}
