package org.lexitally.nodes.bridge;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.util.ThreadPool;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;

/** One run of a node: its threads, its output tables and its warnings. */
public final class Execution {
    private final ExecutionContext context;
    private final Set<String> warnings = new LinkedHashSet<>();

    Execution(ExecutionContext context) {
        this.context = context;
    }

    /** The engine's callbacks cannot throw KNIME's checked exception. {@link OldModel} turns this one into it. */
    static void checkCanceled(ExecutionMonitor monitor) {
        try {
            monitor.checkCanceled();
        } catch (CanceledExecutionException e) {
            throw new CancellationException(e.getMessage());
        }
    }

    public ExecutionContext context() {
        return context;
    }

    /** An input, whose reading is this share of the node's progress. */
    public Table read(BufferedDataTable table, double share) {
        return KnimeTable.of(table, context.createSubProgress(share));
    }

    /** Threads from KNIME's own pool, so that its limit holds for all running nodes together. */
    @SuppressWarnings("FutureReturnValueIgnored") // The pipeline has its own futures.
    public Workers workers() {
        ThreadPool pool = KNIMEConstants.GLOBAL_THREAD_POOL;
        int threads = Math.min(pool.getMaxThreads(), Runtime.getRuntime().availableProcessors());
        return new Workers(threads, pool::enqueue);
    }

    /** A new table of the rows that {@code source} gives. Their RowIDs must differ. */
    public BufferedDataTable write(Columns columns, Consumer<Consumer<DataRow>> source) {
        return write(Cells.spec(columns), source);
    }

    /** The same for columns of any type. Their domains are worked out anew. */
    public BufferedDataTable write(DataTableSpec spec, Consumer<Consumer<DataRow>> source) {
        BufferedDataContainer container = context.createDataContainer(
                spec,
                DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build());
        try {
            source.accept(row -> {
                checkCanceled(context);
                container.addRowToTable(row);
            });
        } finally {
            container.close();
        }
        return container.getTable();
    }

    /** A table that the engine made, with the RowIDs Row0, Row1 and so on. */
    public BufferedDataTable write(Table table) {
        Columns columns = table.columns();
        return write(table, Cells.spec(columns), row -> Cells.of(row, columns));
    }

    BufferedDataTable write(Table table, DataTableSpec spec, Function<Row, DataCell[]> cells) {
        long[] index = {0};
        return write(
                spec,
                rows -> table.read(row -> rows.accept(Cells.row(RowKey.createRowKey(index[0]++), cells.apply(row)))));
    }

    public void warn(String warning) {
        warnings.add(warning);
    }

    Set<String> warnings() {
        return warnings;
    }
}
