package org.lexitally.nodes.bridge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.PortInput;
import org.knime.core.node.streamable.PortObjectInput;
import org.knime.core.node.streamable.PortOutput;
import org.knime.core.node.streamable.RowInput;
import org.knime.core.node.streamable.RowOutput;
import org.knime.core.node.streamable.StreamableOperator;
import org.knime.core.node.streamable.StreamableOperatorInternals;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.TableWriter;

/** A node that takes and gives its rows one by one under the streaming executor. Its other inputs are whole tables. */
final class StreamingModel extends OperationModel {
    /** Whether the outputs' columns depend on the rows of the other inputs. */
    private volatile boolean needsRows;

    /**
     * Those inputs. The executor wants the outputs' columns before its last round, and shows a node its tables only
     * within a round. So a round before the last fetches them, while the executor keeps the stream in a table of its own.
     */
    private volatile Map<String, NodeTable> fetched = Map.of();

    StreamingModel(Description node) {
        super(node);
    }

    /** Whether the operation reads its first input once, and gives a row for each of its rows. */
    static boolean fits(Operation operation) {
        return operation.inputs().stream().limit(1).anyMatch(input -> input.is(Input.Trait.ONE_PASS))
                && operation.outputs().stream().allMatch(Output::isTable)
                && operation.outputs().get(0).kind() == Output.Kind.EACH_ROW;
    }

    @Override
    PlanningContext plan(Map<String, NodeTable> inputs) {
        Map<String, NodeTable> all = new HashMap<>(inputs);
        all.putAll(fetched);
        var context = new PlanningContext(operation, settings(), all);
        context.previewsAll = !fetched.isEmpty();
        operation.plan(context);
        needsRows = context.needsRows;
        return context;
    }

    @Override
    public InputPortRole[] getInputPortRoles() {
        var roles = new InputPortRole[operation.inputs().size()];
        Arrays.fill(roles, InputPortRole.NONDISTRIBUTED_NONSTREAMABLE);
        // Rows of its own may need a second pass, for the cells of their labels.
        roles[0] = keepsIds(0) ? InputPortRole.NONDISTRIBUTED_STREAMABLE : roles[0];
        return roles;
    }

    @Override
    public boolean iterate(@Nullable StreamableOperatorInternals internals) {
        return needsRows && fetched.isEmpty();
    }

    @Override
    public StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] specs) {
        fetched = Map.of();
        return new StreamableOperator() {
            @Override
            public void runIntermediate(PortInput[] ports, ExecutionContext execution) {
                Map<String, NodeTable> tables = new HashMap<>(tables(ports));
                tables.remove(operation.inputs().get(0).key());
                fetched = tables;
            }

            @Override
            public void runFinal(PortInput[] ports, PortOutput[] outputs, ExecutionContext execution) throws Exception {
                run(settings -> new RunContext(operation, settings, tables(ports), execution) {
                    @Override
                    protected TableWriter create(Output output, Schema schema) {
                        return writer(schema, labels(schema), (RowOutput)
                                outputs[operation.outputs().indexOf(output)]);
                    }
                });
            }
        };
    }

    private Map<String, NodeTable> tables(PortInput[] ports) {
        return inputs(
                ports,
                port -> ports[port] instanceof RowInput stream
                        ? NodeTable.of(stream)
                        : NodeTable.of((BufferedDataTable) ((PortObjectInput) ports[port]).getPortObject()));
    }

    private static TableWriter writer(Schema schema, Map<Integer, Map<String, DataCell>> labels, RowOutput output) {
        return new CellWriter(schema, 0, labels, row -> {
            try {
                output.push(row);
            } catch (InterruptedException e) {
                throw Cancel.interrupted();
            }
        }) {
            @Override
            protected void close() {
                try {
                    output.close();
                } catch (InterruptedException e) {
                    throw Cancel.interrupted();
                }
            }
        };
    }

    @Override
    protected void reset() {
        fetched = Map.of();
    }
}
