package org.lexitally.cli;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/** The rows of several tables of strings, one after the other. A cell is missing where its table lacks the column. */
final class StackedTables implements Table {
    private final List<Table> tables;
    private final Columns columns;

    StackedTables(List<Table> tables) {
        this.tables = tables;
        Columns all = Columns.of();
        for (Table table : tables) {
            for (String name : table.columns().names()) {
                if (all.find(name).isEmpty()) {
                    all = all.plus(Columns.of(Column.text(name)));
                }
            }
        }
        columns = all;
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public void read(Consumer<Row> action) {
        for (Table table : tables) {
            List<OptionalInt> places =
                    columns.names().stream().map(table.columns()::find).toList();
            table.read(row -> action.accept(new Rearranged(row, places)));
        }
    }

    private record Rearranged(Row row, List<OptionalInt> places) implements Row {
        @Override
        public @Nullable String text(int column) {
            return places.get(column).isPresent() ? row.text(places.get(column).getAsInt()) : null;
        }

        @Override
        public double number(int column) {
            return Double.NaN;
        }

        @Override
        public String place() {
            return row.place();
        }
    }
}
