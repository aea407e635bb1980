package org.knime.core.data;

import java.util.List;

public final class DataType {
    public static native DataCell getMissingCell();

    public native Class<? extends DataValue> getPreferredValueClass();

    public native List<Class<? extends DataValue>> getValueClasses();

    public native boolean isCompatible(Class<? extends DataValue> value);
}
