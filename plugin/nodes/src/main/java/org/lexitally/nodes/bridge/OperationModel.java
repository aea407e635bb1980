package org.lexitally.nodes.bridge;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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
import org.knime.core.node.NodeSettings;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortType;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.webui.node.dialog.defaultdialog.NodeParametersUtil;
import org.knime.node.parameters.NodeParametersInput;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.LanguageGuess;
import org.lexitally.engine.text.TextSettings;

/** A node at work. It keeps the settings, and hands its operation's results, errors and warnings to KNIME. */
public class OperationModel extends NodeModel {
    /** With only the inputs that have a port on this node. */
    final Operation operation;

    /** Whether the input whose columns the settings name is optional, and has no port. */
    final boolean lacksFirstInput;

    private final Class<? extends Parameters> type;
    final List<Output> ports;
    private final boolean hasView;
    private final List<HiLiteHandler> ownHiLites;
    private final List<String> doubts = new ArrayList<>();

    /** The settings as the user left them. */
    private Parameters chosen;

    /** The same, with a guess for each column that the user left open. */
    private Parameters parameters;

    /** Whether the node has run with these guesses. From then on they are saved, and stay for as long as they fit. */
    private boolean settled;

    final SavedView view = new SavedView();

    /** What the ports give. The streaming executor shows that to the next node too late for its columns. */
    volatile PortObject @Nullable [] given;

    public OperationModel(Description node) {
        this(
                node,
                NodePort.present(NodePort.inputs(node), node.portGroups),
                NodePort.present(NodePort.outputs(node), node.portGroups));
    }

    private OperationModel(Description node, List<NodePort<Input>> inputs, List<NodePort<Output>> outputs) {
        super(
                inputs.stream().map(NodePort::type).toArray(PortType[]::new),
                outputs.stream().map(NodePort::type).toArray(PortType[]::new));
        operation = node.operation.reads(inputs.stream().map(NodePort::content).toArray(Input[]::new));
        lacksFirstInput =
                node.operation.inputs().stream().limit(1).anyMatch(Predicate.not(operation.inputs()::contains));
        type = node.parameters;
        ports = outputs.stream().map(NodePort::content).toList();
        hasView = !node.views.isEmpty();
        ownHiLites = Stream.generate(HiLiteHandler::new).limit(ports.size()).toList();
        chosen = NodeParametersUtil.createSettings(type);
        parameters = chosen;
    }

    /** The dialog's fields, with the guesses filled in. */
    protected final Parameters parameters() {
        return parameters;
    }

    /** A node overrides this for a setting that comes from the workflow, as credentials do. */
    protected Settings settings() {
        return new DialogFields(parameters).settings(operation);
    }

    /** A node whose operation gives a file overrides this to put it in its place. */
    protected void store(String file) {
        throw new IllegalStateException("The node has no place for a file.");
    }

    /** Whether the node has no input, and gives its table soon enough for the whole workflow to wait for it. */
    protected boolean isQuick() throws IOException {
        return operation.inputs().isEmpty();
    }

    /** The table that a quick node will give. With it, a scorer knows its columns before its dictionary has run. */
    final Optional<Table> foresee() {
        try {
            return isQuick()
                    ? Optional.of(Run.of(operation).with(settings()).execute().table(ports.get(0)))
                    : Optional.empty();
        } catch (IOException | RuntimeException e) {
            // The node reports this itself when it runs, and by then an earlier node may have written its file.
            return Optional.empty();
        }
    }

    /** By the inputs' keys, for the ports that are connected. */
    final <T> Map<String, NodeTable> inputs(@Nullable T[] byPort, IntFunction<NodeTable> table) {
        return IntStream.range(0, operation.inputs().size())
                .filter(port -> byPort[port] != null)
                .boxed()
                .collect(Collectors.toMap(port -> operation.inputs().get(port).key(), table::apply));
    }

    @Override
    protected final @Nullable PortObjectSpec[] configure(PortObjectSpec[] specs) throws InvalidSettingsException {
        // It has the tables of the nodes before this one that have run.
        NodeParametersInput executed = NodeParametersUtil.createDefaultNodeSettingsContext(specs);
        Map<String, NodeTable> inputs = inputs(
                specs,
                port -> executed.getInTable(port)
                        .map(NodeTable::of)
                        .orElseGet(() -> NodeTable.of((DataTableSpec) specs[port])));
        try {
            if (specs.length > 0 && specs[0] != null && !(settled && fits(inputs))) {
                settled = false;
                doubts.clear();
                var copy = new NodeSettings("copy");
                NodeParametersUtil.saveSettings(type, chosen, copy);
                parameters = NodeParametersUtil.loadSettings(copy, type);
                new DialogFields(parameters).guess(operation, GuessedColumn.firstInput(executed), this::doubt);
            }
            PlanningContext plan = withLanguage(inputs, () -> plan(inputs));
            report(plan, List.of());
            if (plan.needsRows
                    && ports.stream()
                            .anyMatch(
                                    port -> port.isTable() && plan.planned(port).isEmpty())) {
                // KNIME does not configure the nodes after it, so they cannot say this themselves.
                CurrentNode.show("Its columns depend on rows that it has not read yet, so the nodes after it wait."
                        + " Execute it, and they go on.");
            }
            return ports.stream()
                    .map(output -> output.isTable()
                            ? plan.planned(output).map(plan::spec).orElse(null)
                            : Images.spec(plan.get(Plot.FORMAT)))
                    .toArray(PortObjectSpec[]::new);
        } catch (InputException mistake) {
            throw new DialogFields(parameters).refusal(swap(inputs).orElse(mistake));
        }
    }

    /** A node that is added after another is connected at its first port, even where that one gives a dictionary. */
    private Optional<InputException> swap(Map<String, NodeTable> inputs) {
        List<Input> all = operation.inputs();
        NodeTable first = all.isEmpty() ? null : inputs.get(all.get(0).key());
        return all.stream()
                .skip(1)
                .filter(other -> first != null && !other.is(Input.Trait.OPTIONAL) && other.fits(first.columns()))
                .filter(other -> {
                    NodeTable own = inputs.get(other.key());
                    return own != null && !other.fits(own.columns());
                })
                .findFirst()
                .map(other ->
                        new InputException("The table at the " + all.get(0).title() + " port belongs at the "
                                + other.title() + " port. Swap the two connections."));
    }

    PlanningContext plan(Map<String, NodeTable> inputs) {
        var context = new PlanningContext(operation, settings(), inputs);
        operation.plan(context);
        return context;
    }

    /** Where a step needs a language that the user left open, it is tried again with the one that the texts show. */
    private <T> T withLanguage(Map<String, NodeTable> inputs, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException mistake) {
            Language language = operation.inputs().stream()
                    .limit(1)
                    .map(first -> inputs.get(first.key()))
                    .filter(texts -> texts != null && texts.whole != null)
                    .flatMap(texts -> LanguageGuess.answering(mistake, settings(), texts, this::doubt).stream())
                    .findFirst()
                    .orElseThrow(() -> mistake);
            new DialogFields(parameters).set(TextSettings.LANGUAGE, language.tag());
            return step.get();
        }
    }

    private void doubt(String guess) {
        doubts.add(guess + " If that is wrong, change it in the dialog.");
    }

    private boolean fits(Map<String, NodeTable> inputs) {
        try {
            plan(inputs);
            return true;
        } catch (InputException mistake) {
            return false;
        }
    }

    @Override
    protected final PortObject[] execute(PortObject[] tables, ExecutionContext execution) throws Exception {
        Map<String, NodeTable> inputs = inputs(tables, port -> NodeTable.of((BufferedDataTable) tables[port]));
        PortObject[] results = results(run(settings -> new RunContext(operation, settings, inputs, execution, view)));
        given = results;
        return results;
    }

    /** What the ports give after a run. It also keeps what the view shows. */
    final PortObject[] results(RunContext context) throws CanceledExecutionException, IOException {
        List<PortObject> results = new ArrayList<>();
        for (Output output : ports) {
            results.add(
                    context.contents.get(output.key()) instanceof Plot plot
                            ? Images.port(plot, context.get(Plot.FORMAT))
                            : context.table(output));
        }
        for (Output output : operation.outputs()) {
            if (output.kind() == Output.Kind.PAGE) {
                view.finish(String.valueOf(context.contents.get(output.key())));
            }
        }
        return results.toArray(PortObject[]::new);
    }

    final RunContext run(Function<Settings, RunContext> newContext)
            throws InvalidSettingsException, CanceledExecutionException {
        // A loop runs the node again without a reset.
        view.clear();
        try {
            RunContext context = withLanguage(newContext.apply(settings()).inputs, () -> {
                RunContext attempt = newContext.apply(settings());
                attempt.run();
                return attempt;
            });
            outputs(Output.Kind.FILE).forEach(file -> store(String.valueOf(context.contents.get(file.key()))));
            settled = true;
            report(context, context.warnings);
            return context;
        } catch (InputException mistake) {
            throw new DialogFields(parameters).refusal(mistake);
        } catch (CancellationException e) {
            throw new CanceledExecutionException();
        }
    }

    private void report(PlanningContext context, Collection<String> warnings) {
        context.facts.forEach((name, value) -> pushFlowVariableString("lexitally." + name, value.get()));
        String message = Stream.concat(doubts.stream(), warnings.stream()).collect(Collectors.joining("\n"));
        if (!message.isEmpty()) {
            setWarningMessage(message);
        }
    }

    private Stream<Output> outputs(Output.Kind kind) {
        return operation.outputs().stream().filter(output -> output.kind() == kind);
    }

    /** The view's HTML. */
    final String page() {
        return outputs(Output.Kind.PAGE).findFirst().orElseThrow().frame().apply(view.body());
    }

    @Override
    protected final HiLiteHandler getOutHiLiteHandler(int port) {
        return keepsIds(port) ? super.getOutHiLiteHandler(port) : ownHiLites.get(port);
    }

    /** It goes by the settings, since KNIME also asks where there is no plan, as after loading an executed node. */
    final boolean keepsIds(int port) {
        Output output = ports.get(port);
        try {
            return output.keepsIds() && !output.hasOwnRows().test(new DialogFields(parameters).settings(operation));
        } catch (InputException mistake) {
            return true;
        }
    }

    @Override
    protected final void saveSettingsTo(NodeSettingsWO settings) {
        NodeParametersUtil.saveSettings(type, settled ? parameters : chosen, settings);
    }

    @Override
    protected final void validateSettings(NodeSettingsRO settings) throws InvalidSettingsException {
        NodeParametersUtil.loadSettings(settings, type);
    }

    @Override
    protected final void loadValidatedSettingsFrom(NodeSettingsRO settings) throws InvalidSettingsException {
        chosen = NodeParametersUtil.loadSettings(settings, type);
        parameters = chosen;
        settled = false;
        doubts.clear();
    }

    @Override
    protected final void loadInternals(File folder, ExecutionMonitor monitor) throws IOException {
        if (hasView) {
            view.load(folder.toPath());
        }
    }

    @Override
    protected final void saveInternals(File folder, ExecutionMonitor monitor) throws IOException {
        if (hasView) {
            view.save(folder.toPath());
        }
    }

    @Override
    protected void reset() {
        given = null;
        view.clear();
    }

    @Override
    protected final void onDispose() {
        view.clear();
    }
}
