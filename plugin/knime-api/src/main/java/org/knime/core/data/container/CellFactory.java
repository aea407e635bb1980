package org.knime.core.data.container;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;

public interface CellFactory {
    DataCell[] getCells(DataRow row);
}
