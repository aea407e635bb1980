package org.knime.core.webui.node.view;

import org.knime.core.node.NodeModel;

public interface NodeViewFactory<T extends NodeModel> {
    NodeView createNodeView(T model);
}
