package org.knime.core.node.streamable;

import org.knime.core.node.ExecutionContext;

public abstract class StreamableOperator {
    public native void runIntermediate(PortInput[] inputs, ExecutionContext context) throws Exception;

    public abstract void runFinal(PortInput[] inputs, PortOutput[] outputs, ExecutionContext context) throws Exception;
}
