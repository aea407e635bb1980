package org.lexitally.engine.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A table that an operation builds in memory. A cell is a string, a number, or missing: null or NaN. */
public final class MemoryTable implements Table {
    private final Columns columns;
    private final List<Row> rows = new ArrayList<>();

    public MemoryTable(Columns columns) {
        this.columns = columns;
    }

    /** Appends a row with one cell for each column. */
    public MemoryTable add(@Nullable Object... cells) {
        if (cells.length != columns.size()) {
            throw new IllegalArgumentException(cells.length + " cells for the columns " + columns.names());
        }
        rows.add(new Cells(rows.size() + 1, cells));
        return this;
    }

    @Override
    public Columns columns() {
        return columns;
    }

    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    @Override
    public void read(Consumer<Row> action) {
        rows.forEach(action);
    }

    private static final class Cells implements Row {
        private final int position;
        private final @Nullable Object[] cells;

        Cells(int position, @Nullable Object[] cells) {
            this.position = position;
            this.cells = cells;
        }

        @Override
        public @Nullable String text(int column) {
            Object cell = cells[column];
            return cell == null || (cell instanceof Double value && value.isNaN()) ? null : cell.toString();
        }

        @Override
        public double number(int column) {
            return cells[column] instanceof Number value ? value.doubleValue() : Double.NaN;
        }

        @Override
        public String place() {
            return "Row " + position;
        }
    }
}
