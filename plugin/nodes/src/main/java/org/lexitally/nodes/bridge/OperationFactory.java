package org.lexitally.nodes.bridge;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ConfigurableNodeFactory;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeView;
import org.knime.core.node.context.NodeCreationConfiguration;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.dialog.NodeDialogFactory;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.dialog.SettingsType;
import org.knime.core.webui.node.dialog.defaultdialog.DefaultNodeDialog;
import org.knime.node.impl.description.DefaultNodeDescriptionUtil;
import org.knime.node.impl.description.ViewDescription;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Output;

/**
 * Makes a node of an operation. KNIME's fluent factory will not do: it cannot push flow variables, nor stream with a
 * second input. KNIME asks for the description before a subclass's constructor runs, so subclasses have no fields.
 */
public abstract class OperationFactory extends ConfigurableNodeFactory<NodeModel> implements NodeDialogFactory {

    protected abstract Description description();

    @Override
    protected final NodeDescription createNodeDescription() {
        Description text = description();
        List<ViewDescription> views = text.views.stream()
                .map(view -> new ViewDescription(view.name(), view.description()))
                .toList();
        return DefaultNodeDescriptionUtil.createNodeDescription(
                text.name,
                text.icon,
                NodePort.inputs(text).stream().map(NodePort::description).toList(),
                NodePort.outputs(text).stream().map(NodePort::description).toList(),
                text.summary,
                text.details,
                List.of(),
                text.parameters,
                views,
                null,
                text.keywords,
                null);
    }

    @Override
    protected final Optional<PortsConfigurationBuilder> createPortsConfigBuilder() {
        Description node = description();
        if (node.optionalInputs.isEmpty() && node.optionalOutputs.isEmpty()) {
            return Optional.empty();
        }
        var groups = new PortsConfigurationBuilder();
        for (NodePort<Input> port : NodePort.inputs(node)) {
            if (port.optional()) {
                groups.addOptionalInputPortGroup(port.group(), BufferedDataTable.TYPE);
            } else {
                groups.addFixedInputPortGroup(port.group(), port.type());
            }
        }
        for (NodePort<Output> port : NodePort.outputs(node)) {
            if (port.optional()) {
                groups.addOptionalOutputPortGroup(port.group(), port.type());
            } else {
                groups.addFixedOutputPortGroup(port.group(), port.type());
            }
        }
        return Optional.of(groups);
    }

    @Override
    protected final NodeModel createNodeModel(NodeCreationConfiguration creation) {
        Description node = description();
        creation.getPortConfig().ifPresent(ports -> {
            node.portGroups.addAll(ports.getInputPortLocation().keySet());
            node.portGroups.addAll(ports.getOutputPortLocation().keySet());
        });
        OperationModel model = model(node);
        creation.getURLConfig().ifPresent(file -> model.parameters().dropped(file.getUrl()));
        return model;
    }

    protected OperationModel model(Description node) {
        return StreamingModel.fits(node.operation) ? new StreamingModel(node) : new OperationModel(node);
    }

    @Override
    public final NodeDialog createNodeDialog() {
        return new DefaultNodeDialog(SettingsType.MODEL, description().parameters);
    }

    @Override
    protected final boolean hasDialog() {
        return true;
    }

    /** The classic pane, which holds only the tab for flow variables. */
    @Override
    protected final NodeDialogPane createNodeDialogPane(NodeCreationConfiguration creation) {
        return NodeDialogManager.createLegacyFlowVariableNodeDialog(createNodeDialog());
    }

    /**
     * The description's tab "Views" lists only the views that are counted here. KNIME opens a {@link ViewFactory}'s page
     * in place of the first, and so never asks for that as a classic view.
     */
    @Override
    protected final int getNrNodeViews() {
        return description().views.size();
    }

    @Override
    public final @Nullable NodeView<NodeModel> createNodeView(int index, NodeModel model) {
        return null;
    }
}
