package org.lexitally.nodes.bridge;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortType;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;

/** A node that runs one engine operation. It keeps the settings, and hands the engine's errors and warnings to KNIME. */
public abstract class OldModel<P extends Parameters> extends NodeModel {
    /** Larger tables are not read at configure time, when the whole workflow waits. */
    private static final int MOST_ROWS_TO_PREVIEW = 200_000;

    private final Class<P> type;
    private final List<String> doubts = new ArrayList<>();
    private final List<HiLiteHandler> ownHiLites;

    /** The settings as the user left them. */
    private P chosen;

    /** The same, with a guess for each column that the user left open. */
    private P parameters;

    /** Whether the node has run with these guesses. From then on they are saved, and stay for as long as they fit. */
    private boolean settled;

    private Columns firstInput = Columns.of();

    /** A step of a run, which may fail in any way that KNIME's {@code execute} may. */
    @FunctionalInterface
    protected interface Step<R> {
        R run(Execution execution) throws Exception;
    }

    protected OldModel(Class<P> type, int inputs, int outputs) {
        this(type, inputs, 0, outputs);
    }

    /** The optional inputs come last. */
    protected OldModel(Class<P> type, int inputs, int optionalInputs, int outputs) {
        this(type, inputs + optionalInputs, port -> port >= inputs, outputs);
    }

    /** Where an optional input is not connected, its spec and its table are null. */
    protected OldModel(Class<P> type, int inputs, IntPredicate isOptional, int outputs) {
        this(type, ports(inputs, isOptional), ports(outputs, port -> false));
    }

    OldModel(Class<P> type, PortType[] inputs, PortType[] outputs) {
        super(inputs, outputs);
        this.type = type;
        chosen = WebUi.defaults(type);
        parameters = chosen;
        ownHiLites = Stream.generate(HiLiteHandler::new).limit(outputs.length).toList();
    }

    static PortType[] ports(int count, IntPredicate isOptional) {
        return IntStream.range(0, count)
                .mapToObj(port -> isOptional.test(port) ? BufferedDataTable.TYPE_OPTIONAL : BufferedDataTable.TYPE)
                .toArray(PortType[]::new);
    }

    /** Checks the settings against the inputs, and gives the outputs' columns, or null for those not known yet. */
    protected abstract @Nullable DataTableSpec[] plan(DataTableSpec[] inputs);

    protected abstract BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) throws Exception;

    /** Whether this output has the first input's rows, so that selecting a row in one selects it in the other. */
    protected boolean keepsRows(int output) {
        return false;
    }

    protected final P parameters() {
        return parameters;
    }

    /** The first input's columns, with their content if the node before had run when this one was configured. */
    protected final Columns firstInput() {
        return firstInput;
    }

    /** An input's rows at configure time, if the node before has run and they are few. */
    protected static Optional<Table> preview(DataTableSpec[] inputs, int port) {
        return WebUi.inputs(inputs)
                .getInTable(port)
                .filter(table -> table.size() > 0 && table.size() <= MOST_ROWS_TO_PREVIEW)
                .map(table -> KnimeTable.of(table, new ExecutionMonitor()));
    }

    @Override
    protected final @Nullable DataTableSpec[] configure(DataTableSpec[] inputs) throws InvalidSettingsException {
        try {
            if (inputs.length > 0 && inputs[0] != null) {
                firstInput = GuessedColumn.firstInput(WebUi.inputs(inputs));
                if (!settled || !fit(inputs)) {
                    guessAnew();
                }
            }
            @Nullable DataTableSpec[] outputs = plan(inputs);
            show(doubts);
            return outputs;
        } catch (InputException mistake) {
            throw new DialogFields(parameters).refusal(mistake);
        }
    }

    private boolean fit(DataTableSpec[] inputs) {
        try {
            plan(inputs);
            return true;
        } catch (InputException mistake) {
            return false;
        }
    }

    private void guessAnew() throws InvalidSettingsException {
        settled = false;
        doubts.clear();
        parameters = WebUi.copy(type, chosen);
        parameters.guess(firstInput, doubts::add);
    }

    @Override
    protected final BufferedDataTable[] execute(BufferedDataTable[] inputs, ExecutionContext context) throws Exception {
        return perform(context, execution -> run(inputs, execution));
    }

    protected final <R> R perform(ExecutionContext context, Step<R> step) throws Exception {
        var execution = new Execution(context);
        doubts.forEach(execution::warn);
        try {
            R result = step.run(execution);
            settled = true;
            show(execution.warnings());
            return result;
        } catch (InputException mistake) {
            throw new DialogFields(parameters).refusal(mistake);
        } catch (CancellationException e) {
            throw new CanceledExecutionException();
        }
    }

    private void show(Collection<String> warnings) {
        if (!warnings.isEmpty()) {
            setWarningMessage(String.join("\n", warnings));
        }
    }

    @Override
    protected final HiLiteHandler getOutHiLiteHandler(int output) {
        return keepsRows(output) ? super.getOutHiLiteHandler(output) : ownHiLites.get(output);
    }

    @Override
    protected final void saveSettingsTo(NodeSettingsWO settings) {
        WebUi.save(settled ? parameters : chosen, settings);
    }

    @Override
    protected final void validateSettings(NodeSettingsRO settings) throws InvalidSettingsException {
        WebUi.load(type, settings);
    }

    @Override
    protected final void loadValidatedSettingsFrom(NodeSettingsRO settings) throws InvalidSettingsException {
        chosen = WebUi.load(type, settings);
        parameters = chosen;
        settled = false;
        doubts.clear();
    }

    @Override
    protected void loadInternals(File folder, ExecutionMonitor monitor) throws IOException {
        // All results are in the output tables.
    }

    @Override
    protected void saveInternals(File folder, ExecutionMonitor monitor) throws IOException {
        // All results are in the output tables.
    }

    @Override
    protected void reset() {
        // All results are in the output tables.
    }
}
