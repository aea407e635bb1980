package org.lexitally.nodes.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.data.v2.RowRead;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.KNIMEConstants;

/**
 * A table's rows in batches. While the caller works on one, a thread of KNIME's pool reads the next. Where the pool has
 * none to spare, the caller reads that too.
 */
final class ReadAhead implements AutoCloseable {
    private final RowCursor cursor;
    private final RowCopier copier;
    private final AtomicBoolean asked = new AtomicBoolean();
    private @Nullable List<KnimeRow> ready;
    private @Nullable Throwable failure;
    private boolean ended;

    ReadAhead(BufferedDataTable table) {
        copier = new RowCopier(table.getDataTableSpec());
        cursor = table.cursor();
    }

    /** Empty after the last row. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task keeps its failure for this method.
    synchronized List<KnimeRow> next() {
        fill();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        List<KnimeRow> batch = ready == null ? List.of() : ready;
        ready = null;
        if (!ended && !asked.getAndSet(true)) {
            KNIMEConstants.GLOBAL_THREAD_POOL.enqueue(() -> {
                asked.set(false);
                fill();
            });
        }
        return batch;
    }

    private synchronized void fill() {
        if (ready != null || ended) {
            return;
        }
        List<KnimeRow> batch = new ArrayList<>();
        try {
            for (long weight = 0; weight < RowCopier.BATCH_WEIGHT && !ended; ) {
                RowRead read = cursor.forward();
                ended = read == null;
                if (read != null) {
                    KnimeRow row = copier.copy(read);
                    batch.add(row);
                    weight += copier.weight(row);
                }
            }
            ready = batch;
        } catch (RuntimeException | Error e) {
            failure = e;
            ended = true;
        }
    }

    @Override
    public synchronized void close() {
        ended = true;
        cursor.close();
    }
}
