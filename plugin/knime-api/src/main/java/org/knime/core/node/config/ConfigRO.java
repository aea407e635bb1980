package org.knime.core.node.config;

public interface ConfigRO {}
