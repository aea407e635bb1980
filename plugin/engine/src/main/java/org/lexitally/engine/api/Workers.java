package org.lexitally.engine.api;

import java.util.concurrent.Executor;

/**
 * The threads of a run.
 *
 * @param threads how many work at once, the caller included
 * @param others lends the other threads
 */
public record Workers(int threads, Executor others) {
    public static final Workers CALLER_ONLY = new Workers(1, task -> {});
}
