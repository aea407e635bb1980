package org.lexitally.nodes.bridge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeView;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.dialog.NodeDialogFactory;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.dialog.SettingsType;
import org.knime.core.webui.node.dialog.defaultdialog.DefaultNodeDialog;
import org.knime.node.impl.description.DefaultNodeDescriptionUtil;
import org.knime.node.impl.description.PortDescription;
import org.knime.node.impl.description.ViewDescription;

/**
 * Makes a node of an operation. KNIME's fluent factory will not do: it cannot push flow variables, nor stream with a
 * second input. KNIME asks for the description before a subclass's constructor runs, so subclasses have no fields.
 */
public abstract class OperationFactory extends NodeFactory<NodeModel> implements NodeDialogFactory {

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
                ports(text.inputs),
                ports(text.outputs),
                text.summary,
                text.details,
                List.of(),
                text.parameters,
                views,
                null,
                text.keywords,
                null);
    }

    private static List<PortDescription> ports(List<Description.Port> ports) {
        return ports.stream()
                .map(port -> PortDescription.fixedPort(port.name(), port.description()))
                .toList();
    }

    @Override
    public NodeModel createNodeModel() {
        Description node = description();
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
    protected final NodeDialogPane createNodeDialogPane() {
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
