package org.knime.core.node;

import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.v2.RowContainer;

public class ExecutionContext extends ExecutionMonitor {
    public native RowContainer createRowContainer(DataTableSpec spec, DataContainerSettings settings);

    public native BufferedDataTable createColumnRearrangeTable(
            BufferedDataTable input, ColumnRearranger rearranger, ExecutionMonitor monitor)
            throws CanceledExecutionException;

    public native ExecutionContext createSubExecutionContext(double share);
}
