package org.lexitally.engine.explain;

import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Table;

/** Rows that are at hand, as a table. */
record Listed(Columns columns, List<? extends Row> rows) implements Table {
    @Override
    public void read(Consumer<Row> action) {
        rows.forEach(action);
    }
}
