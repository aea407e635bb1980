package org.knime.core.node.streamable;

import org.knime.core.node.port.PortObject;

public class PortObjectOutput extends PortOutput {
    public native void setPortObject(PortObject content);
}
