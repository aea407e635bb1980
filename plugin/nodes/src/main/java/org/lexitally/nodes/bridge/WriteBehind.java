package org.lexitally.nodes.bridge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.v2.RowContainer;
import org.knime.core.data.v2.RowWriteCursor;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.KNIMEConstants;
import org.lexitally.engine.api.Cancel;

/**
 * Stores a table's rows in batches. While the caller makes one, a thread of KNIME's pool stores the one before. Where the
 * pool has none to spare, the caller stores that too.
 */
final class WriteBehind {
    private final RowContainer container;
    private final RowWriteCursor cursor;
    private final OutgoingRow outgoing;
    private final RowCopier weights;
    private List<PackedRow> batch = new ArrayList<>();
    private long weight;
    private @Nullable FutureTask<?> storing;
    private boolean closed;

    WriteBehind(RowContainer container, DataTableSpec spec) {
        this.container = container;
        cursor = container.createCursor();
        outgoing = new OutgoingRow(PackedRow.Kind.of(spec));
        weights = new RowCopier(spec);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task keeps its failure for awaitStored.
    void add(PackedRow row) {
        batch.add(row);
        weight += weights.weight(row);
        if (weight < RowCopier.BATCH_WEIGHT) {
            return;
        }
        awaitStored();
        List<PackedRow> full = batch;
        var task = new FutureTask<>(() -> store(full), true);
        storing = task;
        batch = new ArrayList<>(full.size());
        weight = 0;
        KNIMEConstants.GLOBAL_THREAD_POOL.enqueue(() -> {
            task.run();
            // The interrupt that cancelled the batch must not reach the next user of this thread.
            Thread.interrupted();
        });
    }

    private void awaitStored() {
        if (storing != null) {
            // Running a task that another thread has started does nothing.
            storing.run();
            Cancel.await(storing);
        }
    }

    private synchronized void store(List<PackedRow> rows) {
        if (!closed) {
            outgoing.showEach(rows, cursor::commit);
        }
    }

    BufferedDataTable finish() throws IOException {
        awaitStored();
        store(batch);
        return container.finish();
    }

    /** Drops the rows after a failure or a cancel, once no thread is storing any. */
    void discard() throws IOException {
        if (storing != null) {
            storing.cancel(true);
        }
        synchronized (this) {
            closed = true;
            container.close();
        }
    }
}
