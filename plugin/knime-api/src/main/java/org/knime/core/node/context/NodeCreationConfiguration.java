package org.knime.core.node.context;

import java.util.Optional;
import org.knime.core.node.context.ports.PortsConfiguration;
import org.knime.core.node.context.url.URLConfiguration;

public class NodeCreationConfiguration {
    public native Optional<? extends PortsConfiguration> getPortConfig();

    public native Optional<? extends URLConfiguration> getURLConfig();
}
