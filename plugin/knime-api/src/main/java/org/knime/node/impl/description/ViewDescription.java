package org.knime.node.impl.description;

public final class ViewDescription {
    public ViewDescription(String name, String description) {}
}
