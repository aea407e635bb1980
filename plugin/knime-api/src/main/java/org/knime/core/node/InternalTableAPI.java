package org.knime.core.node;

import org.knime.core.data.TableBackend;

public final class InternalTableAPI {
    public static native BufferedDataTable append(
            ExecutionContext execution,
            TableBackend.AppendConfig config,
            BufferedDataTable left,
            BufferedDataTable right)
            throws CanceledExecutionException;
}
