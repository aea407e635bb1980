package org.knime.core.node.workflow;

public final class NodeMessage {
    public static native NodeMessage newWarning(String message);
}
