package org.lexitally.nodes.bridge;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.util.ThreadPool;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Workers;

/** What an operation gets while KNIME configures its node: the inputs' columns, and rows where they are at hand. */
class PlanningContext extends Context {
    /** Larger tables are not read at configure time, when the whole workflow waits. The built-in dictionaries fit. */
    static final int MOST_ROWS_TO_PREVIEW = 400_000;

    final Operation operation;

    /** By the input's key. A port that is not connected has none. */
    final Map<String, NodeTable> inputs;

    final Set<String> warnings = new LinkedHashSet<>();
    final Map<String, Supplier<String>> facts = new LinkedHashMap<>();

    /** Whether the plan asked for the rows of an input that is connected. */
    boolean needsRows;

    /** Whether it gets them however many they are. */
    boolean previewsAll;

    PlanningContext(Operation operation, Settings settings, Map<String, NodeTable> inputs) {
        super(settings);
        this.operation = operation;
        this.inputs = inputs;
    }

    /** The first input's table. */
    final NodeTable first() {
        return Objects.requireNonNull(inputs.get(operation.inputs().get(0).key()));
    }

    final DataTableSpec spec(Schema schema) {
        boolean own = schema.fields().stream().allMatch(field -> field.origin() == Schema.Origin.NEW);
        List<DataColumnSpec> sources = own ? List.of() : first().spec().stream().toList();
        return new DataTableSpec(schema.fields().stream()
                .map(field -> Cells.spec(field, sources))
                .toArray(DataColumnSpec[]::new));
    }

    @Override
    public final Optional<Table> preview(Input input) {
        NodeTable table = inputs.get(input.key());
        needsRows |= table != null;
        if (table != null && table.whole == null) {
            return CurrentNode.source(
                            operation.inputs().stream().map(Input::key).toList().indexOf(input.key()))
                    .flatMap(OperationModel::foresee);
        }
        boolean known = table != null && (previewsAll || (table.size() > 0 && table.size() <= MOST_ROWS_TO_PREVIEW));
        return known ? super.preview(input) : Optional.empty();
    }

    @Override
    protected @Nullable Table find(Input input, Progress progress) {
        return inputs.get(input.key());
    }

    @Override
    public boolean fixesColumnsBeforeRun() {
        return previewsAll;
    }

    @Override
    public final boolean wants(Output output) {
        return true;
    }

    /** Threads from KNIME's own pool, so that its limit holds for all running nodes together. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The pipeline has its own futures.
    public final Workers workers() {
        ThreadPool pool = KNIMEConstants.GLOBAL_THREAD_POOL;
        return new Workers(Math.min(pool.getMaxThreads(), Runtime.getRuntime().availableProcessors()), pool::enqueue);
    }

    @Override
    public final void warn(String warning) {
        warnings.add(warning);
    }

    @Override
    public final void publish(String name, Supplier<String> value) {
        facts.put(name, value);
    }

    @Override
    protected TableWriter create(Output output, Schema schema) {
        throw new IllegalStateException("A planner writes no rows.");
    }

    @Override
    protected void accept(Output output, Object content) {
        throw new IllegalStateException("A planner makes no plot or page.");
    }
}
