package org.knime.core.node;

import java.io.File;
import java.io.IOException;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortType;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.StreamableOperator;
import org.knime.core.node.streamable.StreamableOperatorInternals;
import org.knime.core.node.workflow.CredentialsProvider;

public abstract class NodeModel {
    protected NodeModel(PortType[] inputs, PortType[] outputs) {}

    protected native DataTableSpec[] configure(DataTableSpec[] inputs) throws InvalidSettingsException;

    protected native BufferedDataTable[] execute(BufferedDataTable[] inputs, ExecutionContext context) throws Exception;

    protected native PortObjectSpec[] configure(PortObjectSpec[] inputs) throws InvalidSettingsException;

    protected native PortObject[] execute(PortObject[] inputs, ExecutionContext context) throws Exception;

    protected abstract void reset();

    protected native void onDispose();

    protected abstract void saveSettingsTo(NodeSettingsWO settings);

    protected abstract void validateSettings(NodeSettingsRO settings) throws InvalidSettingsException;

    protected abstract void loadValidatedSettingsFrom(NodeSettingsRO settings) throws InvalidSettingsException;

    protected abstract void loadInternals(File folder, ExecutionMonitor monitor) throws IOException;

    protected abstract void saveInternals(File folder, ExecutionMonitor monitor) throws IOException;

    protected native HiLiteHandler getOutHiLiteHandler(int output);

    protected final native CredentialsProvider getCredentialsProvider();

    protected final native void setWarningMessage(String message);

    protected final native void pushFlowVariableString(String name, String value);

    public native InputPortRole[] getInputPortRoles();

    public native boolean iterate(StreamableOperatorInternals internals);

    public native StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] inputs)
            throws InvalidSettingsException;
}
