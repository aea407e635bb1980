package org.lexitally.engine.internal.match;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.cells.Pipeline;

/** Runs the texts of a table through a pipeline, with one worker for each thread. */
public final class RowBatches {
    private RowBatches() {}

    /**
     * Hands on a result for each row, in order and on the calling thread.
     *
     * @param text gives a row's text, whose length is the measure of its work
     * @param newCells how many cells a result adds to its row
     */
    public static <R> void run(
            Table table,
            Workers threads,
            Function<Row, String> text,
            int newCells,
            Supplier<Function<List<Row>, List<R>>> newWorker,
            Consumer<R> results) {
        // Not a ThreadLocal, whose buffers would outlive the run in a pool's threads.
        Map<Thread, Function<List<Row>, List<R>>> workers = new ConcurrentHashMap<>();
        Function<List<Row>, List<R>> work =
                rows -> workers.computeIfAbsent(Thread.currentThread(), thread -> newWorker.get())
                        .apply(rows);
        int cells = table.columns().size() + newCells;
        try (var pipeline = new Pipeline<Row, List<R>>(threads, work, batch -> batch.forEach(results))) {
            table.read(row -> pipeline.add(row, 2 * cells + text.apply(row).length()));
            pipeline.finish();
        }
    }
}
