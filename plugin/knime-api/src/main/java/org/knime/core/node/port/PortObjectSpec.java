package org.knime.core.node.port;

public interface PortObjectSpec {}
