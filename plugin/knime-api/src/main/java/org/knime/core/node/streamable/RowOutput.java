package org.knime.core.node.streamable;

import org.knime.core.data.DataRow;

public abstract class RowOutput extends PortOutput {
    public abstract void push(DataRow row) throws InterruptedException;
}
