package org.knime.core.data;

public interface DataCellFactory {
    interface FromComplexString extends DataCellFactory {
        DataCell createCell(String input);
    }
}
