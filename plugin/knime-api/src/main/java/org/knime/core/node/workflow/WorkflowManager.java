package org.knime.core.node.workflow;

public final class WorkflowManager extends NodeContainer implements NodeContainerParent {
    public native ConnectionContainer getIncomingConnectionFor(NodeID node, int port);

    public native <T> T getNodeContainer(NodeID node, Class<T> type, boolean failOnError);
}
