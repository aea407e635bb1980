package org.knime.core.node.config;

public interface ConfigWO {}
