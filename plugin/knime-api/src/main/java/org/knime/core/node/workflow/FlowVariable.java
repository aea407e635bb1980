package org.knime.core.node.workflow;

public final class FlowVariable {
    public native String getName();

    public native VariableType<?> getVariableType();
}
