package org.lexitally.engine.api;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** A run is cancelled by interrupting its thread, as KNIME does. */
public final class Cancel {
    private Cancel() {}

    /** Ends the run if it was cancelled. It is cheap, and every loop that may take a second calls it. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("Interrupted");
        }
    }

    /** What to throw in place of an InterruptedException, which has cleared the thread's flag. */
    public static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("Interrupted");
    }

    /** The result of a task, or its own failure. A cancel ends the wait. */
    public static <R> R await(Future<R> task) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }
}
