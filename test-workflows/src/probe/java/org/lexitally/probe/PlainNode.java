package org.lexitally.probe;

import java.io.File;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.AbstractCellFactory;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.v2.RowContainer;
import org.knime.core.data.v2.RowRead;
import org.knime.core.data.v2.RowWriteCursor;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NoDescriptionProxy;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.NodeView;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.StreamableFunction;
import org.knime.core.node.streamable.StreamableOperator;

/** A node with no settings, to feed the nodes under test or to set their times beside. */
final class PlainNode extends NodeFactory<NodeModel> {
    private final int inputs;
    private final DataTableSpec spec;
    private final Work work;

    /** Null for a node that does not stream. */
    private Runnable atEachRow;

    private interface Work {
        BufferedDataTable run(BufferedDataTable[] inputs, ExecutionContext context) throws Exception;
    }

    private PlainNode(int inputs, DataTableSpec spec, Work work) {
        this.inputs = inputs;
        this.spec = spec;
        this.work = work;
    }

    static PlainNode source(DataTableSpec spec, Consumer<Consumer<DataRow>> rows) {
        return new PlainNode(0, spec, (inputs, context) -> {
            var settings = DataContainerSettings.builder()
                    .withCheckDuplicateRowKeys(false)
                    .build();
            try (RowContainer table = context.createRowContainer(spec, settings);
                    RowWriteCursor cursor = table.createCursor()) {
                rows.accept(row -> cursor.commit(RowRead.from(row)));
                return table.finish();
            }
        });
    }

    /** Passes its input on. Under the streaming executor it tells of each row, or with null takes the whole table. */
    static PlainNode tap(Runnable atEachRow) {
        var node = new PlainNode(1, null, (inputs, context) -> inputs[0]);
        node.atEachRow = atEachRow;
        return node;
    }

    /** Reads each row and appends so many constant numbers, in the way of KNIME's own nodes. */
    static PlainNode constants(int count) {
        DataColumnSpec[] columns = IntStream.range(0, count)
                .mapToObj(i -> new DataColumnSpecCreator("constant " + i, DoubleCell.TYPE).createSpec())
                .toArray(DataColumnSpec[]::new);
        DataCell[] cells = Collections.nCopies(count, new DoubleCell(1)).toArray(DataCell[]::new);
        return new PlainNode(1, null, (inputs, context) -> {
            var rearranger = new ColumnRearranger(inputs[0].getSpec());
            rearranger.append(new AbstractCellFactory(columns) {
                @Override
                public DataCell[] getCells(DataRow row) {
                    return cells;
                }
            });
            return context.createColumnRearrangeTable(inputs[0], rearranger, context);
        });
    }

    @Override
    protected NodeDescription createNodeDescription() {
        return new NoDescriptionProxy(PlainNode.class);
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    @Override
    protected int getNrNodeViews() {
        return 0;
    }

    @Override
    public NodeView<NodeModel> createNodeView(int index, NodeModel model) {
        return null;
    }

    @Override
    protected boolean hasDialog() {
        return false;
    }

    @Override
    protected NodeDialogPane createNodeDialogPane() {
        return null;
    }

    private final class Model extends NodeModel {
        Model() {
            super(inputs, 1);
        }

        @Override
        protected DataTableSpec[] configure(DataTableSpec[] specs) {
            return atEachRow == null ? new DataTableSpec[] {spec} : specs;
        }

        @Override
        public InputPortRole[] getInputPortRoles() {
            return atEachRow == null
                    ? super.getInputPortRoles()
                    : new InputPortRole[] {InputPortRole.NONDISTRIBUTED_STREAMABLE};
        }

        @Override
        public StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] specs)
                throws InvalidSettingsException {
            return atEachRow == null
                    ? super.createStreamableOperator(partition, specs)
                    : new StreamableFunction() {
                        @Override
                        public DataRow compute(DataRow row) {
                            atEachRow.run();
                            return row;
                        }
                    };
        }

        @Override
        protected BufferedDataTable[] execute(BufferedDataTable[] tables, ExecutionContext context) throws Exception {
            return new BufferedDataTable[] {work.run(tables, context)};
        }

        @Override
        protected void loadInternals(File folder, ExecutionMonitor monitor) {}

        @Override
        protected void saveInternals(File folder, ExecutionMonitor monitor) {}

        @Override
        protected void saveSettingsTo(NodeSettingsWO settings) {}

        @Override
        protected void validateSettings(NodeSettingsRO settings) {}

        @Override
        protected void loadValidatedSettingsFrom(NodeSettingsRO settings) {}

        @Override
        protected void reset() {}
    }
}
