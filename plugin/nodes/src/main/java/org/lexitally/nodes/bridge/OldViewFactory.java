package org.lexitally.nodes.bridge;

import org.knime.core.node.NodeModel;
import org.knime.core.webui.node.view.NodeView;
import org.knime.core.webui.node.view.NodeViewFactory;

/** A node that also has a view. */
public abstract class OldViewFactory extends OldFactory implements NodeViewFactory<NodeModel> {

    /** The view's HTML for the last run of one of this factory's models. */
    protected abstract String page(NodeModel model);

    @Override
    public final NodeView createNodeView(NodeModel model) {
        return new PageView(() -> page(model));
    }
}
