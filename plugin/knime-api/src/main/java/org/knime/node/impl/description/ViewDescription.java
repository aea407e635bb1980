package org.knime.node.impl.description;

public final class ViewDescription {}
