package org.knime.core.data.def;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public final class StringCell extends DataCell {
    public static final DataType TYPE = null;

    public StringCell(String value) {}

    @Override
    public native String toString();

    public native String getStringValue();
}
