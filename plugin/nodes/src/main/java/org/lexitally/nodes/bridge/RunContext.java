package org.lexitally.nodes.bridge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.TableBackend;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.v2.RowContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InternalTableAPI;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;

/** What an operation gets while its node runs. It collects the outputs. */
class RunContext extends PlanningContext {
    /** The plots, pages and texts of files, by their output's key. */
    final Map<String, Object> contents = new HashMap<>();

    final LabelCells labels = new LabelCells();

    private final SavedView view;
    private final ExecutionContext execution;

    /** By their output's key. A container is finished into a table when the run has succeeded. */
    private final Map<String, WriteBehind> containers = new HashMap<>();

    private final Map<String, BufferedDataTable> tables = new HashMap<>();

    RunContext(
            Operation operation,
            Settings settings,
            Map<String, NodeTable> inputs,
            ExecutionContext execution,
            SavedView view) {
        super(operation, settings, new HashMap<>(inputs));
        this.execution = execution;
        this.view = view;
        previewsAll = true;
    }

    @Override
    public final boolean fixesColumnsBeforeRun() {
        return false;
    }

    @Override
    public final boolean servesPages() {
        return true;
    }

    @Override
    public final void attach(String name, String json) {
        view.attach(name, json);
    }

    final void run() {
        Operation.Job job = operation.plan(this);
        operation.outputs().stream()
                .flatMap(output -> planned(output).stream())
                .flatMap(schema -> schema.fields().stream())
                .filter(field -> field.origin() == Schema.Origin.LABELS)
                .forEach(field -> labels.lookFor(field, first().columns()));
        try {
            run(job);
            List.copyOf(containers.keySet()).forEach(key -> tables.put(key, finish(key)));
        } catch (RuntimeException | Error failure) {
            for (WriteBehind container : containers.values()) {
                try {
                    container.discard();
                } catch (IOException | RuntimeException e) {
                    failure.addSuppressed(e);
                }
            }
            throw failure;
        }
    }

    private BufferedDataTable finish(String key) {
        try {
            BufferedDataTable table =
                    Objects.requireNonNull(containers.get(key)).finish();
            containers.remove(key);
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An output, after the run. */
    @Nullable
    BufferedDataTable table(Output output) throws CanceledExecutionException {
        Schema schema = planned(output).orElseThrow();
        BufferedDataTable written = Objects.requireNonNull(tables.get(output.key()));
        int[] shared = schema.fields().stream()
                .filter(field -> isShared(output, field))
                .mapToInt(Schema.Field::source)
                .sorted()
                .toArray();
        if (shared.length == 0) {
            return written;
        }
        ExecutionContext quiet = execution.createSubExecutionContext(0);
        BufferedDataTable input = Objects.requireNonNull(first().whole);
        if (shared.length < first().columns().size()) {
            var filter = new ColumnRearranger(input.getDataTableSpec());
            filter.keepOnly(shared);
            input = quiet.createColumnRearrangeTable(input, filter, quiet);
        }
        // The public createJoinedTable would read both tables again, to compare their RowIDs.
        BufferedDataTable joined =
                InternalTableAPI.append(quiet, TableBackend.AppendConfig.rowIDsFromTable(0), input, written);
        int[] places = new int[schema.fields().size()];
        for (int column = 0, own = shared.length; column < places.length; column++) {
            Schema.Field field = schema.fields().get(column);
            places[column] = isShared(output, field) ? Arrays.binarySearch(shared, field.source()) : own++;
        }
        if (IntStream.range(0, places.length).allMatch(column -> places[column] == column)) {
            return joined;
        }
        var order = new ColumnRearranger(joined.getDataTableSpec());
        order.permute(places);
        return quiet.createColumnRearrangeTable(joined, order, quiet);
    }

    /** Whether the output can refer to this column of the input, so that its cells are not written again. */
    private boolean isShared(Output output, Schema.Field field) {
        return field.origin() == Schema.Origin.COPIED
                && output.kindUnder(settings()) == Output.Kind.EACH_ROW
                && first().spec().findColumnIndex(field.column().name()) == field.source();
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
        if (table == null) {
            return null;
        }
        boolean isFirst = input.key().equals(operation.inputs().get(0).key());
        return table.reportingTo(isFirst ? labels::see : row -> {}, share -> {
            checkCanceled();
            progress.reached(share);
        });
    }

    @Override
    public final void keep(Input input) {
        if (first().whole == null) {
            CellWriter writer = store(input.key(), Schema.copyOf(columns(input)), field -> true);
            table(input).read(row -> writer.row(row).add());
            inputs.put(input.key(), NodeTable.of(finish(input.key())));
        }
    }

    @Override
    protected TableWriter create(Output output, Schema schema) {
        return store(output.key(), schema, field -> !isShared(output, field));
    }

    private CellWriter store(String key, Schema schema, Predicate<Schema.Field> isWritten) {
        DataTableSpec written =
                spec(new Schema(schema.fields().stream().filter(isWritten).toList()));
        RowContainer container = execution.createRowContainer(
                written,
                DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build());
        var rows = new WriteBehind(container, written);
        containers.put(key, rows);
        return new CellWriter(schema, isWritten, written, labels, row -> {
            checkCanceled();
            rows.add(row);
        });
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
