package org.lexitally.nodes.bridge;

import org.knime.core.node.NodeModel;
import org.knime.core.webui.node.view.NodeView;
import org.knime.core.webui.node.view.NodeViewFactory;

/** A node that also has a view, which shows its operation's page. */
public abstract class ViewFactory extends OperationFactory implements NodeViewFactory<NodeModel> {

    @Override
    public final NodeView createNodeView(NodeModel model) {
        return new PageView((OperationModel) model);
    }
}
