package org.knime.core.node.workflow;

public abstract class NodeContainer {
    public final native NodeID getID();

    public final native WorkflowManager getParent();

    public final native void setNodeMessage(NodeMessage message);

    public native NodeContainerParent getDirectNCParent();
}
