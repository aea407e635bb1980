package org.knime.core.data;

import java.util.Enumeration;
import java.util.Map;

public final class DataColumnProperties {
    public DataColumnProperties(Map<String, String> content) {}

    public native Enumeration<String> properties();

    public native String getProperty(String key);
}
