package org.knime.core.node.streamable;

import org.knime.core.node.port.PortObject;

public class PortObjectInput extends PortInput {
    public native PortObject getPortObject();
}
