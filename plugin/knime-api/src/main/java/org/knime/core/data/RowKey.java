package org.knime.core.data;

public final class RowKey implements RowKeyValue {
    public RowKey(String id) {}

    public static native RowKey createRowKey(long index);

    @Override
    public native String getString();
}
