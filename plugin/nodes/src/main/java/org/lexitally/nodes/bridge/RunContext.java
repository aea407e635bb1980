package org.lexitally.nodes.bridge;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.container.AbstractCellFactory;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;

/** What an operation gets while its node runs. It collects the outputs. */
class RunContext extends PlanningContext {
    /** The plots, pages and texts of files, by their output's key. */
    final Map<String, Object> contents = new HashMap<>();

    private @Nullable SavedView view;
    private final ExecutionContext execution;
    private final Map<String, BufferedDataContainer> containers = new HashMap<>();
    private final Map<String, BufferedDataTable> rearranged = new HashMap<>();
    private final Map<Integer, Map<String, DataCell>> labelsBySource = new HashMap<>();

    RunContext(Operation operation, Settings settings, Map<String, NodeTable> inputs, ExecutionContext execution) {
        super(operation, settings, inputs);
        this.execution = execution;
        previewsAll = true;
    }

    final RunContext attachingTo(SavedView other) {
        view = other;
        return this;
    }

    @Override
    public final boolean servesPages() {
        return view != null;
    }

    @Override
    public final void attach(String name, String json) {
        Objects.requireNonNull(view).attach(name, json);
    }

    final void run() {
        try {
            run(operation.plan(this));
        } finally {
            for (BufferedDataContainer container : containers.values()) {
                container.close();
            }
        }
    }

    /** An output, after the run. */
    final BufferedDataTable table(Output output, PortObject[] ports) throws CanceledExecutionException {
        if (rearranged.containsKey(output.key())) {
            return rearranged.get(output.key());
        }
        BufferedDataTable written =
                Objects.requireNonNull(containers.get(output.key())).getTable();
        return joinedColumns(output, planned(output).orElseThrow()) == 0
                ? written
                : execution.createJoinedTable((BufferedDataTable) ports[0], written, execution.createSubProgress(0));
    }

    /** How many columns come from joining the input. A join refers to its cells, and so does not write the texts again. */
    private int joinedColumns(Output output, Schema schema) {
        if (output.kindUnder(settings()) != Output.Kind.EACH_ROW) {
            return 0;
        }
        List<Schema.Field> input = Schema.copyOf(first().columns()).fields();
        return Collections.indexOfSubList(schema.fields(), input) == 0 ? input.size() : 0;
    }

    /** A rearranged table refers to the input's other cells, and so does not write the texts again. */
    @Override
    public final void replaceNumbers(Output output, Input input, double share, Function<Row, double[]> numbers) {
        List<Schema.Field> fields = planned(output).orElseThrow().fields();
        int[] replaced = IntStream.range(0, fields.size())
                .filter(column -> fields.get(column).origin() == Schema.Origin.NEW)
                .toArray();
        Columns columns =
                new Schema(IntStream.of(replaced).mapToObj(fields::get).toList()).columns();
        var rearranger = new ColumnRearranger(first().spec());
        rearranger.replace(
                new AbstractCellFactory(Cells.spec(columns).stream().toArray(DataColumnSpec[]::new)) {
                    @Override
                    public DataCell[] getCells(DataRow row) {
                        return Cells.of(numbers.apply(new KnimeRow(row)), columns);
                    }
                },
                replaced);
        try {
            BufferedDataTable whole = Objects.requireNonNull(first().whole());
            rearranged.put(
                    output.key(),
                    execution.createColumnRearrangeTable(whole, rearranger, execution.createSubProgress(share)));
        } catch (CanceledExecutionException e) {
            throw new CancellationException(e.getMessage());
        }
    }

    /** The engine's callbacks cannot throw KNIME's checked exception. {@link OperationModel} turns this one into it. */
    private void checkCanceled() {
        try {
            execution.checkCanceled();
        } catch (CanceledExecutionException e) {
            throw new CancellationException(e.getMessage());
        }
    }

    @Override
    protected final @Nullable Table find(Input input, Progress progress) {
        NodeTable table = inputs.get(input.key());
        return table == null
                ? null
                : table.reportingTo(share -> {
                    checkCanceled();
                    progress.reached(share);
                });
    }

    @Override
    protected TableWriter create(Output output, Schema schema) {
        int joined = joinedColumns(output, schema);
        BufferedDataContainer container = execution.createDataContainer(
                spec(new Schema(schema.fields().subList(joined, schema.fields().size()))),
                DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build());
        containers.put(output.key(), container);
        return new CellWriter(schema, joined, labels(schema), row -> {
            checkCanceled();
            container.addRowToTable(row);
        });
    }

    /** The engine knows labels only as strings. Finding their cells takes another pass over the input. */
    final Map<Integer, Map<String, DataCell>> labels(Schema schema) {
        Map<Integer, Map<String, DataCell>> byColumn = new HashMap<>();
        for (int i = 0; i < schema.fields().size(); i++) {
            Schema.Field field = schema.fields().get(i);
            if (field.origin() == Schema.Origin.LABELS
                    && first().columns().get(field.source()).type() != ColumnType.TEXT) {
                byColumn.put(i, labelsBySource.computeIfAbsent(field.source(), this::cellsByLabel));
            }
        }
        return byColumn;
    }

    private Map<String, DataCell> cellsByLabel(int source) {
        Map<String, DataCell> cells = new HashMap<>();
        table(operation.inputs().get(0))
                .read(row ->
                        cells.putIfAbsent(row.trimmed(source), KnimeRow.of(row).getCell(source)));
        return cells;
    }

    @Override
    protected final void accept(Output output, Object content) {
        contents.put(output.key(), content);
    }

    @Override
    protected final void show(double share) {
        execution.setProgress(share);
    }
}
