package org.lexitally.engine.ops.compare.standardize;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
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

    /** Columns are found by name, and a label column may have any type, as it does after a trip through a CSV file. */
    static void check(Columns columns) {
        for (Column expected : Standardizer.REQUIRED_COLUMNS.list()) {
            int column = columns.find(expected.name())
                    .orElseThrow(() -> new InputException("The standardizer table has no column \"" + expected.name()
                            + "\". It needs " + Suggestion.list(Standardizer.REQUIRED_COLUMNS.names())
                            + ". Are the data and the standardizer table swapped?"));
            if (expected.type().isNumeric() && !columns.get(column).type().isNumeric()) {
                throw new InputException("The column \"" + expected.name()
                        + "\" of the standardizer table does not hold numbers. Convert it to numbers.");
            }
        }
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
                number(columns, row, "n", false),
                number(columns, row, "Mean", true),
                number(columns, row, "SD", false),
                method(row, Objects.requireNonNullElse(Labels.read(row, index(columns, "Method")), "")),
                groupColumn,
                Provenance.read(columns, row));
    }

    private static int index(Columns columns, String name) {
        return columns.find(name).orElseThrow();
    }

    private static double number(Columns columns, Row row, String name, boolean signed) {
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

    /** The standardized value, or NaN where this row cannot give one. */
    double apply(double value) {
        return method.apply(value, n, mean, sd);
    }

    /** Whether this result was asked for as a z-score, and is a distance from the mean in the score's own unit. */
    boolean onlyCenters(double result) {
        return method == Method.Z_SCORE && sd == 0 && Math.abs(result) > 4 * Math.ulp(mean);
    }
}
