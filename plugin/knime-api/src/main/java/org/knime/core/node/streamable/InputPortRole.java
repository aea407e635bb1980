package org.knime.core.node.streamable;

public final class InputPortRole {
    public static final InputPortRole NONDISTRIBUTED_STREAMABLE = null;

    public static final InputPortRole NONDISTRIBUTED_NONSTREAMABLE = null;
}
