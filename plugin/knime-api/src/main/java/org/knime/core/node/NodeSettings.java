package org.knime.core.node;

public final class NodeSettings implements NodeSettingsRO, NodeSettingsWO {
    public NodeSettings(String key) {}

    @Override
    public native NodeSettingsRO getNodeSettings(String key) throws InvalidSettingsException;

    @Override
    public native NodeSettingsWO addNodeSettings(String key);

    @Override
    public native String getString(String key) throws InvalidSettingsException;

    @Override
    public native void addString(String key, String value);
}
