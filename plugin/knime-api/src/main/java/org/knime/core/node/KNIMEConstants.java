package org.knime.core.node;

import org.knime.core.util.ThreadPool;

public final class KNIMEConstants {
    public static final ThreadPool GLOBAL_THREAD_POOL = null;
}
