package org.knime.core.node.workflow;

public abstract class NodeContainer {}
