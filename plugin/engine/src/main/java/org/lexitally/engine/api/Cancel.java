package org.lexitally.engine.api;

import java.util.concurrent.CancellationException;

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
}
