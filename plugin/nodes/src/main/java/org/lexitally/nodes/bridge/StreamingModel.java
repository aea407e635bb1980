package org.lexitally.nodes.bridge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.PortInput;
import org.knime.core.node.streamable.PortObjectInput;
import org.knime.core.node.streamable.PortObjectOutput;
import org.knime.core.node.streamable.PortOutput;
import org.knime.core.node.streamable.RowInput;
import org.knime.core.node.streamable.RowOutput;
import org.knime.core.node.streamable.StreamableOperator;
import org.knime.core.node.streamable.StreamableOperatorInternals;
import org.knime.core.node.workflow.ConnectionContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.SubNodeContainer;
import org.knime.core.node.workflow.WorkflowManager;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter;

/**
 * A node that takes and gives its rows one by one under the streaming executor. Its other inputs are whole tables.
 *
 * <p>The outputs' columns may depend on those tables, as a scorer's do on the dictionary. The executor wants the columns
 * before its last round, and shows a node its tables only within a round. Tables from outside the component are at hand
 * earlier, as are those of our own nodes. For any other it takes a round before the last, while the executor keeps the
 * stream in a table of its own.
 */
final class StreamingModel extends OperationModel {
    /** The inputs after the first, or null until all are at hand. */
    private volatile @Nullable Map<String, NodeTable> fetched;

    StreamingModel(Description node) {
        super(node);
    }

    /** Whether the operation reads its first input once, and has no view. KNIME drops the view of a node that streams. */
    static boolean fits(Operation operation) {
        if (operation.outputs().stream().anyMatch(output -> output.kind() == Output.Kind.PAGE)) {
            return false;
        }
        return operation.inputs().stream()
                .limit(1)
                .filter(input -> !input.is(Input.Trait.OPTIONAL))
                .anyMatch(input -> input.is(Input.Trait.ONE_PASS) || input.is(Input.Trait.MOSTLY_ONE_PASS));
    }

    @Override
    PlanningContext plan(Map<String, NodeTable> inputs) {
        Map<String, NodeTable> all = new HashMap<>(inputs);
        Map<String, NodeTable> tables = fetched;
        all.putAll(tables == null ? Map.of() : tables);
        var context = new PlanningContext(operation, settings(), all);
        context.previewsAll = tables != null;
        operation.plan(context);
        return context;
    }

    @Override
    public InputPortRole[] getInputPortRoles() {
        var roles = new InputPortRole[operation.inputs().size()];
        Arrays.fill(roles, InputPortRole.NONDISTRIBUTED_NONSTREAMABLE);
        roles[0] = InputPortRole.NONDISTRIBUTED_STREAMABLE;
        return roles;
    }

    @Override
    public boolean iterate(@Nullable StreamableOperatorInternals internals) {
        return fetched == null;
    }

    @Override
    public StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] specs) {
        fetched = fetch(specs);
        return new StreamableOperator() {
            @Override
            public void runIntermediate(PortInput[] inputs, ExecutionContext execution) {
                Map<String, NodeTable> tables = new HashMap<>(tables(inputs));
                tables.remove(operation.inputs().get(0).key());
                fetched = tables;
            }

            @Override
            public void runFinal(PortInput[] inputs, PortOutput[] outputs, ExecutionContext execution)
                    throws Exception {
                PortObject[] results = results(run(settings -> new Streaming(settings, inputs, outputs, execution)));
                for (int port = 0; port < outputs.length; port++) {
                    if (outputs[port] instanceof PortObjectOutput image) {
                        image.setPortObject(results[port]);
                    }
                }
            }
        };
    }

    /** The inputs after the first, or null unless all are at hand. The executor has waited for their nodes by now. */
    private @Nullable Map<String, NodeTable> fetch(PortObjectSpec[] specs) {
        NodeContainer node = NodeContext.getContext().getNodeContainer();
        Map<String, NodeTable> tables = new HashMap<>();
        for (int port = 1; port < specs.length; port++) {
            // The workflow's numbers for ports start with the one for flow variables.
            ConnectionContainer wire = node.getParent().getIncomingConnectionFor(node.getID(), port + 1);
            if (wire != null) {
                if (!(content(node.getParent(), wire, port) instanceof BufferedDataTable table)) {
                    return null;
                }
                tables.put(operation.inputs().get(port).key(), NodeTable.of(table));
            }
        }
        return tables;
    }

    private static @Nullable PortObject content(WorkflowManager workflow, ConnectionContainer wire, int port) {
        if (workflow.getDirectNCParent() instanceof SubNodeContainer component
                && wire.getSource().equals(component.getVirtualInNodeID())) {
            return component.fetchInputDataFromParent()[wire.getSourcePort()];
        }
        return CurrentNode.source(port)
                .map(ours -> ours.given)
                .map(results -> results[wire.getSourcePort() - 1])
                .orElse(null);
    }

    private Map<String, NodeTable> tables(PortInput[] inputs) {
        return inputs(
                inputs,
                port -> inputs[port] instanceof RowInput stream
                        ? NodeTable.of(stream)
                        : NodeTable.of((BufferedDataTable) ((PortObjectInput) inputs[port]).getPortObject()));
    }

    @Override
    protected void reset() {
        super.reset();
        fetched = null;
    }

    /** Pushes the tables' rows to their ports, which the executor closes after the run. */
    private final class Streaming extends RunContext {
        private final PortOutput[] outputs;

        Streaming(Settings settings, PortInput[] inputs, PortOutput[] outputs, ExecutionContext execution) {
            super(StreamingModel.this.operation, settings, tables(inputs), execution, view);
            this.outputs = outputs;
        }

        @Override
        protected TableWriter create(Output output, Schema schema) {
            int port = ports.indexOf(output);
            DataTableSpec spec = spec(schema);
            var outgoing = new OutgoingRow(PackedRow.Kind.of(spec));
            return new CellWriter(schema, field -> true, spec, labels, row -> {
                try {
                    // A table that has no port on this node is dropped.
                    if (port >= 0) {
                        ((RowOutput) outputs[port]).push(outgoing.show(row).materializeDataRow());
                    }
                } catch (InterruptedException e) {
                    throw Cancel.interrupted();
                }
            });
        }

        @Override
        @Nullable
        BufferedDataTable table(Output output) {
            return null;
        }
    }
}
