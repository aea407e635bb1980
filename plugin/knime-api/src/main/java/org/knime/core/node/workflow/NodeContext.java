package org.knime.core.node.workflow;

import java.util.Optional;

public final class NodeContext {
    public static native NodeContext getContext();

    public static native Optional<NodeContext> getContextOptional();

    public native NodeContainer getNodeContainer();
}
