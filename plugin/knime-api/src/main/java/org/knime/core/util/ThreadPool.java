package org.knime.core.util;

import java.util.concurrent.Future;

public class ThreadPool {
    public native int getMaxThreads();

    public native Future<?> enqueue(Runnable task);
}
