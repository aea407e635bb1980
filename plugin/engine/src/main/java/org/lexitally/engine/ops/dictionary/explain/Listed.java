package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/** Rows that are at hand, as a table. */
record Listed(Columns columns, List<? extends Row> rows) implements Table {
    @Override
    public void read(Consumer<Row> action) {
        rows.forEach(action);
    }
}
