package org.knime.core.webui.node.dialog.defaultdialog;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;

public final class NodeParametersUtil {
    public static native NodeParametersInput createDefaultNodeSettingsContext(PortObjectSpec[] specs);

    public static native <P extends NodeParameters> P createSettings(Class<P> type);

    public static native <P extends NodeParameters> P loadSettings(NodeSettingsRO settings, Class<P> type)
            throws InvalidSettingsException;

    public static native void saveSettings(
            Class<? extends NodeParameters> type, NodeParameters parameters, NodeSettingsWO settings);
}
