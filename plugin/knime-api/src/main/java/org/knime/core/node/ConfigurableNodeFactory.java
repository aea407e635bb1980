package org.knime.core.node;

import java.util.Optional;
import org.knime.core.node.context.NodeCreationConfiguration;
import org.knime.core.node.port.PortType;

public abstract class ConfigurableNodeFactory<T extends NodeModel> extends NodeFactory<T> {
    @Override
    public native T createNodeModel();

    @Override
    protected native NodeDialogPane createNodeDialogPane();

    protected abstract Optional<PortsConfigurationBuilder> createPortsConfigBuilder();

    protected abstract T createNodeModel(NodeCreationConfiguration creation);

    protected abstract NodeDialogPane createNodeDialogPane(NodeCreationConfiguration creation);

    protected static final class PortsConfigurationBuilder {
        public PortsConfigurationBuilder() {}

        public native void addFixedInputPortGroup(String name, PortType... types);

        public native void addFixedOutputPortGroup(String name, PortType... types);

        public native void addOptionalInputPortGroup(String name, PortType... types);

        public native void addOptionalOutputPortGroup(String name, PortType... types);
    }
}
