package org.knime.core.node.streamable;

import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;

public abstract class RowInput extends PortInput {
    public native DataTableSpec getDataTableSpec();

    public native DataRow poll() throws InterruptedException;

    public native void close();
}
