package org.knime.core.data.container;

import org.knime.core.data.DataTableSpec;

public class ColumnRearranger {
    public ColumnRearranger(DataTableSpec input) {}

    public final native void keepOnly(int... columns);

    public final native void permute(int[] columns);
}
