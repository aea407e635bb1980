package org.knime.node.impl.description;

public final class PortDescription {
    public static native PortDescription fixedPort(String name, String description);
}
