package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.cells.Pipeline;

/** Runs texts through a pipeline, with one worker for each thread. */
public final class Batches {
    private Batches() {}

    /**
     * Hands on a result for each item, in order and on the calling thread.
     *
     * @param items hands over the items, as {@code table::read} and {@code list::forEach} do
     * @param weight an item's work and memory, in characters of text. It sees each item once, in order.
     */
    public static <T, R> void run(
            Consumer<Consumer<T>> items,
            ToIntFunction<T> weight,
            Workers threads,
            Supplier<Function<T, R>> newWorker,
            Consumer<R> results) {
        // Not a ThreadLocal, whose buffers would outlive the run in a pool's threads.
        Map<Thread, Function<T, R>> workers = new ConcurrentHashMap<>();
        Function<List<T>, List<R>> work = batch -> {
            Function<T, R> worker = workers.computeIfAbsent(Thread.currentThread(), thread -> newWorker.get());
            List<R> done = new ArrayList<>(batch.size());
            for (T item : batch) {
                done.add(worker.apply(item));
            }
            return done;
        };
        try (var pipeline = new Pipeline<T, List<R>>(threads, work, batch -> batch.forEach(results))) {
            items.accept(item -> pipeline.add(item, weight.applyAsInt(item)));
            pipeline.finish();
        }
    }
}
