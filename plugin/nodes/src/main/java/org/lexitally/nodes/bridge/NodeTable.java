package org.lexitally.nodes.bridge;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.streamable.DataTableRowInput;
import org.knime.core.node.streamable.RowInput;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/**
 * A node's input as the engine reads it. Reading reports progress, and ends at a cancel.
 *
 * @param whole null unless all rows are at hand
 * @param rows null where the node before has not run yet
 * @param size the number of rows, where it is known
 */
public record NodeTable(
        DataTableSpec spec,
        @Nullable BufferedDataTable whole,
        @Nullable Supplier<RowInput> rows,
        long size,
        Progress progress)
        implements Table {
    public static NodeTable of(BufferedDataTable table) {
        return new NodeTable(
                table.getDataTableSpec(), table, () -> new DataTableRowInput(table), table.size(), Progress.NONE);
    }

    /** Rows from the streaming executor, which can be read once. */
    static NodeTable of(RowInput stream) {
        return new NodeTable(stream.getDataTableSpec(), null, () -> stream, Long.MAX_VALUE, Progress.NONE);
    }

    static NodeTable of(DataTableSpec spec) {
        return new NodeTable(spec, null, null, 0, Progress.NONE);
    }

    NodeTable reportingTo(Progress other) {
        return new NodeTable(spec, whole, rows, size, other);
    }

    @Override
    public Columns columns() {
        return Cells.columns(spec);
    }

    @Override
    public void read(Consumer<Row> action) {
        if (rows == null) {
            return;
        }
        RowInput input = rows.get();
        long step = size / 200 + 1;
        long done = 0;
        try {
            for (DataRow row = input.poll(); row != null; row = input.poll()) {
                action.accept(new KnimeRow(row));
                done++;
                progress.reached((double) (done - done % step) / size);
            }
        } catch (InterruptedException e) {
            throw Cancel.interrupted();
        } finally {
            input.close();
        }
    }
}
