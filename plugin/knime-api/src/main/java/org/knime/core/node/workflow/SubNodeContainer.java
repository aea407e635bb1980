package org.knime.core.node.workflow;

import org.knime.core.node.port.PortObject;

public final class SubNodeContainer extends NodeContainer implements NodeContainerParent {
    public native NodeID getVirtualInNodeID();

    public native PortObject[] fetchInputDataFromParent();
}
