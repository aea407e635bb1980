package org.knime.core.data;

public interface DataRow {
    RowKey getKey();

    DataCell getCell(int index);
}
