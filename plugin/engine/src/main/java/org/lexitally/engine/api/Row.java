package org.lexitally.engine.api;

import org.jspecify.annotations.Nullable;

/** One row of a table. */
public interface Row {

    /** A cell of any type as a string, or null where it is missing. */
    @Nullable
    String text(int column);

    /** That string without the spaces around it, or an empty one where the cell is missing. */
    default String trimmed(int column) {
        String cell = text(column);
        return cell == null ? "" : cell.replace('\u00a0', ' ').strip();
    }

    /** A cell of a numeric column, or NaN where it is missing. */
    double number(int column);

    /** Where the user finds this row, to open an error message with: {@code talks.csv, line 7} or {@code Row "Row6"}. */
    String place();

    /** KNIME's RowID. Elsewhere the rows are Row0, Row1 and so on, as KNIME numbers those of a file. */
    default String id() {
        return place();
    }
}
