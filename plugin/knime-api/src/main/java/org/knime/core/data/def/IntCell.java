package org.knime.core.data.def;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public class IntCell extends DataCell {
    public static final DataType TYPE = null;

    public IntCell(int value) {}

    @Override
    public native String toString();
}
