package org.lexitally.nodes.bridge;

import java.util.List;
import org.knime.core.node.NodeModel;
import org.knime.core.webui.node.view.NodeView;
import org.knime.core.webui.node.view.NodeViewFactory;
import org.knime.node.impl.description.ViewDescription;

/** A node that also has a view, which shows its operation's page or else its plots. */
public abstract class ViewFactory extends OperationFactory implements NodeViewFactory<NodeModel> {
    protected abstract Description.Port view();

    @Override
    final List<ViewDescription> views() {
        return List.of(new ViewDescription(view().name(), view().description()));
    }

    @Override
    public final NodeView createNodeView(NodeModel model) {
        return new PageView(((OperationModel) model)::page);
    }
}
