package org.knime.core.node.workflow;

public class ConnectionContainer {
    public native NodeID getSource();

    public native int getSourcePort();
}
