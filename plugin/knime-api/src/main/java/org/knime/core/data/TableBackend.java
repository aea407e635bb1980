package org.knime.core.data;

public interface TableBackend {
    final class AppendConfig {
        public static native AppendConfig rowIDsFromTable(int table);
    }
}
