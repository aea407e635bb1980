package org.knime.core.data;

public interface RowKeyValue {
    String getString();
}
