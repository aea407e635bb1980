package org.knime.core.data;

public final class RowKey {
    public RowKey(String id) {}

    public static native RowKey createRowKey(long index);

    public native String getString();
}
