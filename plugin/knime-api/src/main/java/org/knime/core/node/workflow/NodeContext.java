package org.knime.core.node.workflow;

public final class NodeContext {
    public static native NodeContext getContext();

    public native NodeContainer getNodeContainer();
}
