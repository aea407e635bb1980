package org.knime.core.data.container;

import org.knime.core.data.DataTableSpec;

public class ColumnRearranger {
    public ColumnRearranger(DataTableSpec input) {}

    public final native void replace(CellFactory cells, int... columns);
}
