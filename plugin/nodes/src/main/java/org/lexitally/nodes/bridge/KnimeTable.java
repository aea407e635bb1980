package org.lexitally.nodes.bridge;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.streamable.DataTableRowInput;
import org.knime.core.node.streamable.RowInput;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/** A node's input as the engine reads it. Reading reports progress, and ends at a cancel. */
public final class KnimeTable implements Table {
    private static final int PROGRESS_STEPS = 200;

    private final Columns columns;
    private final Supplier<RowInput> rows;
    private final long size;
    private final ExecutionMonitor monitor;

    private KnimeTable(DataTableSpec spec, Supplier<RowInput> rows, long size, ExecutionMonitor monitor) {
        columns = Cells.columns(spec);
        this.rows = rows;
        this.size = size;
        this.monitor = monitor;
    }

    public static Table of(BufferedDataTable table, ExecutionMonitor monitor) {
        return new KnimeTable(table.getDataTableSpec(), () -> new DataTableRowInput(table), table.size(), monitor);
    }

    /** Rows from the streaming executor, which can be read once and whose number is not known. */
    public static Table of(RowInput stream, ExecutionMonitor monitor) {
        return new KnimeTable(stream.getDataTableSpec(), () -> stream, Long.MAX_VALUE, monitor);
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public void read(Consumer<Row> action) {
        RowInput input = rows.get();
        long step = size / PROGRESS_STEPS + 1;
        long done = 0;
        try {
            for (DataRow row = input.poll(); row != null; row = input.poll()) {
                Execution.checkCanceled(monitor);
                action.accept(new KnimeRow(row));
                if (++done % step == 0) {
                    monitor.setProgress((double) done / size);
                }
            }
        } catch (InterruptedException e) {
            throw Cancel.interrupted();
        } finally {
            input.close();
        }
    }
}
