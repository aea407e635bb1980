package org.lexitally.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/**
 * A table that a stage holds, such as its dictionary. A saved stage has it as JSON under these names, so they never change.
 *
 * @param title what an error calls it
 * @param rows every cell as a string, or null where it is missing
 */
record HeldTable(String title, List<Heading> headings, List<@Nullable String[]> rows) implements Table, Serializable {
    record Heading(String name, ColumnType type) implements Serializable {}

    static HeldTable of(String title, Table table) {
        HeldTable held = empty(title, table.columns());
        table.read(held::add);
        return held;
    }

    static HeldTable empty(String title, Columns columns) {
        List<Heading> headings = columns.list().stream()
                .map(column -> new Heading(column.name(), column.type()))
                .toList();
        return new HeldTable(title, headings, new ArrayList<>());
    }

    void add(Row row) {
        @Nullable String[] cells = new String[headings.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = headings.get(i).type.isNumeric() ? numeral(row.text(i), row.number(i)) : row.text(i);
        }
        rows.add(cells);
    }

    /** A number keeps its spelling where it can, since a label such as {@code 01} may stand in a column of numbers. */
    private static @Nullable String numeral(@Nullable String text, double number) {
        if (Double.isNaN(number)) {
            return null;
        }
        return text != null && text.matches("[+-]?\\d+(\\.\\d+)?") && Double.parseDouble(text) == number
                ? text
                : Double.toString(number);
    }

    @Override
    public Columns columns() {
        return new Columns(headings.stream()
                .map(heading -> new Column(heading.name, heading.type))
                .toList());
    }

    @Override
    public void read(Consumer<Row> action) {
        for (int i = 0; i < rows.size(); i++) {
            action.accept(new HeldRow(this, i));
        }
    }

    private record HeldRow(HeldTable table, int index) implements Row {
        @Override
        public @Nullable String text(int column) {
            return table.rows.get(index)[column];
        }

        @Override
        public double number(int column) {
            String cell = text(column);
            return cell == null ? Double.NaN : Double.parseDouble(cell);
        }

        @Override
        public String place() {
            return table.title + ", row " + (index + 1);
        }
    }
}
