package org.knime.core.node;

import org.knime.core.data.DataTable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.port.PortObject;

public final class BufferedDataTable implements DataTable, PortObject {
    public native DataTableSpec getDataTableSpec();

    public native long size();
}
