package org.lexitally.nodes.bridge;

import java.util.Optional;
import org.knime.core.node.workflow.ConnectionContainer;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.NodeMessage;

/** The node on the canvas that KNIME is configuring, running or showing the dialog of, on this thread. */
public final class CurrentNode {
    private CurrentNode() {}

    private static Optional<NodeContainer> get() {
        return NodeContext.getContextOptional().map(NodeContext::getNodeContainer);
    }

    private static Optional<OperationModel> model(NodeContainer node) {
        return node instanceof NativeNodeContainer plain && plain.getNodeModel() instanceof OperationModel model
                ? Optional.of(model)
                : Optional.empty();
    }

    /** Whether port 0 belongs to the second input. KNIME does not tell a dialog which optional ports its node has. */
    public static boolean lacksFirstInput() {
        return get().flatMap(CurrentNode::model)
                .filter(model -> model.lacksFirstInput)
                .isPresent();
    }

    /** The node that is wired straight to this connected port, if it is one of ours. */
    static Optional<OperationModel> source(int port) {
        return get().map(node -> {
                    // KNIME's first port is that of the flow variables.
                    ConnectionContainer wire = node.getParent().getIncomingConnectionFor(node.getID(), port + 1);
                    return node.getParent().getNodeContainer(wire.getSource(), NodeContainer.class, false);
                })
                .flatMap(CurrentNode::model);
    }

    /** Shows this under the node until it is configured or run again. Unlike a warning, it stays out of the log. */
    static void show(String message) {
        get().ifPresent(node -> node.setNodeMessage(NodeMessage.newWarning(message)));
    }
}
