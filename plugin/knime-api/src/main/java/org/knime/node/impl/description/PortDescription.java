package org.knime.node.impl.description;

public final class PortDescription {
    public static native PortDescription fixedPort(String name, String description);

    public static native PortDescription dynamicPort(String id, String name, String description);
}
