package org.lexitally.engine.ops.compare.standardize;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;

/** The column that divides rows into groups. For the grand mean it has no name, and all rows are one group. */
record Grouping(@Nullable String name, int column) {
    /** The label of that one group. A blank cell is missing, so no other group has it. */
    static final String ALL_ROWS = "";

    static Grouping of(Columns input, @Nullable String name, Argument setting) {
        if (name == null) {
            return new Grouping(null, -1);
        }
        int column = Labels.column(input, name, setting);
        return new Grouping(input.get(column).name(), column);
    }

    /** For {@link Variables#choose}, which then does not take the column for a variable. */
    Map<Integer, String> role() {
        return name == null ? Map.of() : Map.of(column, "group");
    }

    /** The row's group as it is spelled there, or null where it has none. */
    @Nullable
    String label(Row row) {
        return name == null ? ALL_ROWS : Labels.read(row, column);
    }
}
