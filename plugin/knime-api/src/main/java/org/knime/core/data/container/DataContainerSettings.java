package org.knime.core.data.container;

public final class DataContainerSettings {
    public static native Builder builder();

    public interface Builder {
        Builder withCheckDuplicateRowKeys(boolean check);

        DataContainerSettings build();
    }
}
