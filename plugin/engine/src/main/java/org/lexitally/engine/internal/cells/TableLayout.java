package org.lexitally.engine.internal.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;

/** The columns of a table with a row for each T, each beside the function that gives its cell. Null and NaN are missing. */
public final class TableLayout<T> {
    private final List<Column> columns = new ArrayList<>();
    private final List<Function<T, ? extends @Nullable Object>> cells = new ArrayList<>();

    public TableLayout<T> text(String name, Function<T, @Nullable Object> cell) {
        return add(Column.text(name), cell);
    }

    public TableLayout<T> integer(String name, Function<T, @Nullable Number> cell) {
        return add(Column.integer(name), cell);
    }

    public TableLayout<T> number(String name, Function<T, @Nullable Number> cell) {
        return add(Column.number(name), cell);
    }

    private TableLayout<T> add(Column column, Function<T, ? extends @Nullable Object> cell) {
        columns.add(column);
        cells.add(cell);
        return this;
    }

    /** The cell of a column Note: these sentences, or null where there are none. */
    public static @Nullable String note(List<String> sentences) {
        return sentences.isEmpty() ? null : String.join(" ", sentences);
    }

    public Columns columns() {
        return new Columns(columns);
    }

    public @Nullable Object[] cells(T row) {
        @Nullable Object[] values = new Object[cells.size()];
        Arrays.setAll(values, column -> cells.get(column).apply(row));
        return values;
    }

    public MemoryTable table(List<T> rows) {
        var table = new MemoryTable(columns());
        rows.forEach(row -> table.add(cells(row)));
        return table;
    }
}
