package org.knime.core.data.v2;

public interface RowWriteCursor {
    void commit(RowRead row);
}
