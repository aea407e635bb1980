package org.knime.core.data;

import java.util.List;
import java.util.Optional;
import org.knime.core.node.ExecutionContext;

public final class DataType {
    public static native DataCell getMissingCell();

    public static native DataType getType(Class<? extends DataCell> cell);

    public native Optional<DataCellFactory> getCellFactory(ExecutionContext execution);

    public native Class<? extends DataValue> getPreferredValueClass();

    public native List<Class<? extends DataValue>> getValueClasses();

    public native boolean isCompatible(Class<? extends DataValue> value);

    @Override
    public native boolean equals(Object other);

    @Override
    public native int hashCode();
}
