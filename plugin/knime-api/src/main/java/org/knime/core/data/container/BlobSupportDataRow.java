package org.knime.core.data.container;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;

public class BlobSupportDataRow implements DataRow {
    public BlobSupportDataRow(RowKey key, DataCell[] cells) {}

    @Override
    public native RowKey getKey();

    @Override
    public native DataCell getCell(int index);
}
