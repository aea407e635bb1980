package org.lexitally.engine.internal.cells;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Workers;

/**
 * Works on batches of a stream in parallel, and hands on the results in order, on the calling thread. Only a few
 * batches are held at once. The caller works too, so the run ends even if the executor never has a thread to spare.
 */
public final class Pipeline<T, R> implements AutoCloseable {
    /** About a millisecond of scoring: long enough to hide the hand-over, short enough to cancel at once. */
    private static final int BATCH_WEIGHT = 200_000;

    private final Workers workers;
    private final Function<List<T>, R> work;
    private final Consumer<R> results;
    private final Deque<FutureTask<R>> pending = new ConcurrentLinkedDeque<>();
    private final AtomicInteger helping = new AtomicInteger();
    private List<T> batch = new ArrayList<>();
    private long weight;

    /** Does each job on any thread, and gives the results in order. */
    public static <T, R> List<R> map(Workers workers, List<T> jobs, Function<T, R> work) {
        List<R> results = new ArrayList<>();
        try (var pipeline = new Pipeline<T, R>(workers, batch -> work.apply(batch.get(0)), results::add)) {
            jobs.forEach(job -> pipeline.add(job, BATCH_WEIGHT));
            pipeline.finish();
        }
        return results;
    }

    public Pipeline(Workers workers, Function<List<T>, R> work, Consumer<R> results) {
        this.workers = workers;
        this.work = work;
        this.results = results;
    }

    /** Adds an item whose work and memory are like those of {@code itemWeight} characters of text. */
    public void add(T item, int itemWeight) {
        batch.add(item);
        weight += itemWeight;
        if (weight >= BATCH_WEIGHT) {
            submit();
            drain(4 * (workers.threads() - 1));
        }
    }

    /** Hands on all results that are still to come. */
    public void finish() {
        if (!batch.isEmpty()) {
            submit();
        }
        drain(0);
    }

    /** Cancels the batches that are left after a failure or a cancel. */
    @Override
    public void close() {
        pending.forEach(task -> task.cancel(true));
    }

    private void submit() {
        Cancel.check();
        List<T> items = batch;
        batch = new ArrayList<>();
        weight = 0;
        pending.add(new FutureTask<>(() -> work.apply(items)));
        if (helping.get() < workers.threads() - 1) {
            helping.incrementAndGet();
            workers.others().execute(this::help);
        }
    }

    /** Works through the batches, those that come meanwhile too, and gives its thread back when there are none. */
    private void help() {
        pending.forEach(FutureTask::run);
        // The interrupt that cancelled a batch must not reach the next user of this thread.
        Thread.interrupted();
        helping.decrementAndGet();
    }

    private void drain(int mostPending) {
        while (!pending.isEmpty()
                && (pending.size() > mostPending || pending.getFirst().isDone())) {
            FutureTask<R> first = pending.getFirst();
            // Running a task that another thread has started does nothing.
            for (FutureTask<R> task : pending) {
                if (first.isDone()) {
                    break;
                }
                task.run();
            }
            results.accept(Cancel.await(first));
            pending.removeFirst();
        }
    }
}
