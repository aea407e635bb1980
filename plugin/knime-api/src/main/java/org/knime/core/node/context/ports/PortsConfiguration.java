package org.knime.core.node.context.ports;

import java.util.Map;

public interface PortsConfiguration {
    Map<String, int[]> getInputPortLocation();

    Map<String, int[]> getOutputPortLocation();
}
