package org.knime.core.data.v2;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataValue;

public interface RowValueRead {
    int getNumColumns();

    @SuppressWarnings("TypeParameterUnusedInFormals")
    <D extends DataValue> D getValue(int index);

    boolean isMissing(int index);

    DataCell getAsDataCell(int index);
}
