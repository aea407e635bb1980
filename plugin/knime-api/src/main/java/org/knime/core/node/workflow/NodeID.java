package org.knime.core.node.workflow;

public class NodeID {
    @Override
    public native boolean equals(Object other);

    @Override
    public native int hashCode();
}
