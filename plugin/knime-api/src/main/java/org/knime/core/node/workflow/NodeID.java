package org.knime.core.node.workflow;

public class NodeID {}
