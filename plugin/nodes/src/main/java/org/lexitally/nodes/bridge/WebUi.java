package org.lexitally.nodes.bridge;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.dialog.SettingsType;
import org.knime.core.webui.node.dialog.defaultdialog.DefaultNodeDialog;
import org.knime.core.webui.node.dialog.defaultdialog.NodeParametersUtil;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;

/** The calls into KNIME's internal dialog API, which may change between its releases. */
final class WebUi {
    private WebUi() {}

    static NodeDialog dialog(Class<? extends NodeParameters> type) {
        return new DefaultNodeDialog(SettingsType.MODEL, type);
    }

    /** The classic pane, which holds only the tab for flow variables. */
    static NodeDialogPane variablesPane(NodeDialog dialog) {
        return NodeDialogManager.createLegacyFlowVariableNodeDialog(dialog);
    }

    static <P extends NodeParameters> P defaults(Class<P> type) {
        return NodeParametersUtil.createSettings(type);
    }

    static <P extends NodeParameters> P load(Class<P> type, NodeSettingsRO settings) throws InvalidSettingsException {
        return NodeParametersUtil.loadSettings(settings, type);
    }

    static void save(NodeParameters parameters, NodeSettingsWO settings) {
        NodeParametersUtil.saveSettings(parameters.getClass(), parameters, settings);
    }

    static <P extends NodeParameters> P copy(Class<P> type, NodeParameters parameters) throws InvalidSettingsException {
        var settings = new NodeSettings("copy");
        save(parameters, settings);
        return load(type, settings);
    }

    /** The inputs of the node that is being configured, with the tables of those that have run. */
    static NodeParametersInput inputs(PortObjectSpec[] specs) {
        return NodeParametersUtil.createDefaultNodeSettingsContext(specs);
    }
}
