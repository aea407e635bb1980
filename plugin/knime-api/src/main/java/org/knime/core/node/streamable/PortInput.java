package org.knime.core.node.streamable;

public abstract class PortInput {}
