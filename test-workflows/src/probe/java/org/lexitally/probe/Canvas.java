package org.lexitally.probe;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.extension.NodeFactoryProvider;
import org.knime.core.node.workflow.ConnectionContainer;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.WorkflowCreationHelper;
import org.knime.core.node.workflow.WorkflowLoadHelper;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.node.workflow.WorkflowPersistor.LoadResultEntry.LoadResultEntryType;
import org.knime.core.node.workflow.WorkflowPersistor.WorkflowLoadResult;
import org.knime.core.node.workflow.WorkflowTableBackendSettings;
import org.knime.core.node.workflow.contextv2.WorkflowContextV2;

/** An open workflow. Its ports count from 1, after the one for flow variables. */
record Canvas(WorkflowManager workflow) implements AutoCloseable {
    static Canvas empty(Path folder) {
        var helper = new WorkflowCreationHelper(WorkflowContextV2.forTemporaryWorkflow(folder, null));
        return new Canvas(WorkflowManager.ROOT.createAndAddProject("probe", helper));
    }

    static Canvas open(Path folder) throws Exception {
        return open(folder, faults -> {});
    }

    /** Tells, in one line, the warnings and errors that KNIME would show on opening it, if there are any. */
    static Canvas open(Path folder, Consumer<String> faults) throws Exception {
        var helper = new WorkflowLoadHelper(WorkflowContextV2.forTemporaryWorkflow(folder, null));
        WorkflowLoadResult loaded = WorkflowManager.loadProject(folder.toFile(), new ExecutionMonitor(), helper);
        if (loaded.getType() != LoadResultEntryType.Ok) {
            faults.accept(
                    loaded.getFilteredError("", LoadResultEntryType.Warning).replaceAll("\\s+", " "));
        }
        return new Canvas(loaded.getWorkflowManager());
    }

    static NodeFactory<NodeModel> factory(String name) throws Exception {
        return NodeFactoryProvider.getInstance()
                .getNodeFactory(name)
                .orElseThrow(() -> new IllegalArgumentException("There is no node " + name));
    }

    NativeNodeContainer add(NodeFactory<NodeModel> factory) {
        return node(workflow.createAndAddNode(factory));
    }

    /** Another node of that kind, with the same ports, settings and inputs. */
    NativeNodeContainer copy(NativeNodeContainer original) throws Exception {
        NativeNodeContainer node = node(workflow.addNodeAndApplyContext(
                factory(factoryName(original)),
                original.getNode().getCopyOfCreationConfig().orElse(null),
                -1));
        workflow.loadNodeSettings(node.getID(), settings(original));
        workflow.getIncomingConnectionsFor(original.getID()).forEach(wire -> connect(wire, node));
        return node;
    }

    /** Gives the node the input that this wire gives another. */
    void connect(ConnectionContainer like, NativeNodeContainer node) {
        workflow.addConnection(like.getSource(), like.getSourcePort(), node.getID(), like.getDestPort());
    }

    /** Lexitally's nodes, but not those inside a component. */
    List<NativeNodeContainer> ours() {
        return workflow.getNodeContainers().stream()
                .filter(NativeNodeContainer.class::isInstance)
                .map(NativeNodeContainer.class::cast)
                .filter(node -> factoryName(node).startsWith("org.lexitally.nodes."))
                .toList();
    }

    static String factoryName(NativeNodeContainer node) {
        return node.getNode().getFactory().getClass().getName();
    }

    NativeNodeContainer node(NodeID id) {
        return (NativeNodeContainer) workflow.getNodeContainer(id);
    }

    /** The node's own are under "model". */
    NodeSettings settings(NativeNodeContainer node) throws InvalidSettingsException {
        var settings = new NodeSettings("settings");
        workflow.saveNodeSettings(node.getID(), settings);
        NodeContext.pushContext(node);
        try {
            node.getNode().saveModelSettingsTo(settings.addNodeSettings("model"));
        } finally {
            NodeContext.removeLastContext();
        }
        return settings;
    }

    /** Returns whether it is executed now. */
    boolean execute(NodeContainer node) throws InterruptedException {
        workflow.executeUpToHere(node.getID());
        await();
        return node.getNodeContainerState().isExecuted();
    }

    String backend() {
        NodeContext.pushContext(workflow);
        try {
            return WorkflowTableBackendSettings.getTableBackendForCurrentContext()
                    .getShortName();
        } finally {
            NodeContext.removeLastContext();
        }
    }

    void await() throws InterruptedException {
        workflow.waitWhileInExecution(0, TimeUnit.SECONDS);
    }

    /** Null where the port gives no table. */
    static BufferedDataTable table(NativeNodeContainer node, int port) {
        return node.getOutPort(port).getPortObject() instanceof BufferedDataTable table ? table : null;
    }

    static String message(NodeContainer node) {
        return node.getNodeMessage().getMessage().replaceAll("\\s+", " ");
    }

    @Override
    public void close() {
        WorkflowManager.ROOT.removeProject(workflow.getID());
    }
}
