package org.knime.core.data;

public final class DataColumnSpecCreator {
    public DataColumnSpecCreator(String name, DataType type) {}

    public DataColumnSpecCreator(DataColumnSpec spec) {}

    public native void setName(String name);

    public native void setProperties(DataColumnProperties properties);

    public native DataColumnSpec createSpec();
}
