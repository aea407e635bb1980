package org.knime.core.data;

public final class DataColumnSpec {
    public native String getName();

    public native DataType getType();

    public native DataColumnProperties getProperties();
}
