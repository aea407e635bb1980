package org.knime.core.data;

public abstract class DataCell implements DataValue {
    public native boolean isMissing();

    @Override
    public abstract String toString();
}
