package org.knime.core.node;

import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.data.container.DataContainerSettings;

public class ExecutionContext extends ExecutionMonitor {
    public native BufferedDataContainer createDataContainer(DataTableSpec spec, DataContainerSettings settings);

    public native BufferedDataTable createColumnRearrangeTable(
            BufferedDataTable input, ColumnRearranger rearranger, ExecutionMonitor monitor)
            throws CanceledExecutionException;

    public native BufferedDataTable createJoinedTable(
            BufferedDataTable left, BufferedDataTable right, ExecutionMonitor monitor)
            throws CanceledExecutionException;
}
