package org.knime.core.node.workflow;

import org.knime.core.node.NodeModel;

public class NativeNodeContainer extends NodeContainer {
    public native NodeModel getNodeModel();
}
