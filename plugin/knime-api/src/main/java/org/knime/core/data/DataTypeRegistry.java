package org.knime.core.data;

import java.util.Optional;

public final class DataTypeRegistry {
    public static native DataTypeRegistry getInstance();

    public native Optional<Class<? extends DataCell>> getCellClass(String className);
}
