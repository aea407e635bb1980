package org.knime.core.node.streamable;

public class PartitionInfo {}
