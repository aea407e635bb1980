package org.knime.core.node.streamable;

import org.knime.core.data.DataTable;

public class DataTableRowInput extends RowInput {
    public DataTableRowInput(DataTable table) {}
}
