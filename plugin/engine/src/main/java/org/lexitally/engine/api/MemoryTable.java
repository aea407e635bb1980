package org.lexitally.engine.api;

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
        return addAs(null, cells);
    }

    MemoryTable addAs(@Nullable String id, @Nullable Object[] cells) {
        if (cells.length != columns.size()) {
            throw new IllegalArgumentException(cells.length + " cells for the columns " + columns.names());
        }
        rows.add(new Cells(rows.size() + 1, id, cells));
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

    @SuppressWarnings("ArrayRecordComponent")
    private record Cells(
            int position, @Nullable String ownId, @Nullable Object[] cells) implements Row {
        @Override
        public String id() {
            return ownId == null ? "Row" + (position - 1) : ownId;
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
