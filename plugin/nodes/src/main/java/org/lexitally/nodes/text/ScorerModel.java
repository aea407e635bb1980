package org.lexitally.nodes.text;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.append.AppendedColumnRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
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
import org.lexitally.engine.Version;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.KnimeTable;
import org.lexitally.nodes.bridge.OldModel;

/** A node that adds scores to each row of its first input, also under the streaming executor. Its other ports hold whole tables. */
public abstract class ScorerModel<P extends TextParameters> extends OldModel<P> {
    public static final String PREFIX = "Prefix";
    public static final String PREFIX_HELP =
            "Goes before the name of each new column, such as <tt>essay_</tt>. Give one where"
                    + " the table has columns with the names of scores, or where you score it twice.";

    protected static final int TEXTS = 0;
    protected static final int DICTIONARY = CategoryParameters.DICTIONARY;
    protected static final int STOP_WORDS = 2;
    protected static final int CUES = 3;

    /** A run whose dictionary has been read. */
    protected interface Scoring {
        /** The new columns. */
        Columns columns();

        Methods methods();

        /** Hands on, in order, what {@code combine} makes of each row and its new cells. Then it warns. */
        void score(Table texts, BiFunction<DataRow, DataCell[], DataRow> combine, Consumer<DataRow> rows);

        /** The outputs after the first. */
        default List<Table> others() {
            return List.of();
        }
    }

    protected ScorerModel(Class<P> type, int outputs) {
        super(type, 2, 2, outputs);
    }

    /** The inputs are by port. The texts are not among them, and neither is a port that is not connected. */
    protected abstract Scoring prepare(
            Columns texts, Dictionary dictionary, @Nullable BufferedDataTable[] inputs, Execution execution);

    @Override
    protected final boolean keepsRows(int output) {
        return output == 0;
    }

    /** The checks that need no settings. */
    protected final void checkPorts(DataTableSpec[] inputs) {
        StopWordPort.check(inputs[STOP_WORDS]);
        DictionaryTable.check(Cells.columns(inputs[DICTIONARY]));
        pushMethods(Methods.UNKNOWN);
    }

    @Override
    protected final BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution)
            throws CanceledExecutionException {
        Table texts = execution.read(inputs[TEXTS], 0.85);
        Scoring scoring = prepare(texts, inputs, execution);
        Methods methods = scoring.methods();
        pushMethods(methods);
        BufferedDataTable scores = execution.write(
                ScorerMethods.stamp(scoring.columns(), methods),
                rows -> scoring.score(texts, (row, cells) -> Cells.row(row.getKey(), cells), rows));
        // Joining refers to the input's cells, and so does not write the texts again.
        ExecutionContext context = execution.context();
        return Stream.concat(
                        Stream.of(context.createJoinedTable(inputs[TEXTS], scores, context.createSubProgress(0.1))),
                        scoring.others().stream().map(execution::write))
                .toArray(BufferedDataTable[]::new);
    }

    private Scoring prepare(Table texts, @Nullable BufferedDataTable[] inputs, Execution execution) {
        Dictionary dictionary =
                DictionaryTable.read(execution.read(Objects.requireNonNull(inputs[DICTIONARY]), 0.05), execution::warn);
        return prepare(texts.columns(), dictionary, inputs, execution);
    }

    /** For a paper's methods section. */
    private void pushMethods(Methods methods) {
        pushFlowVariableString("lexitally.version", Version.CURRENT);
        pushFlowVariableString("lexitally.profile", parameters().profile().toString());
        pushFlowVariableString("lexitally.dictionary.hash", methods.hash());
        pushFlowVariableString(
                "lexitally.methods",
                methods.equals(Methods.UNKNOWN)
                        ? ""
                        : ScorerMethods.line(methods, parameters().textOptions()));
    }

    @Override
    public final InputPortRole[] getInputPortRoles() {
        var roles = new InputPortRole[CUES + 1];
        Arrays.fill(roles, InputPortRole.NONDISTRIBUTED_NONSTREAMABLE);
        roles[TEXTS] = InputPortRole.NONDISTRIBUTED_STREAMABLE;
        return roles;
    }

    @Override
    public StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] specs) {
        return new Streaming();
    }

    /** Under the streaming executor, a round before the last has the dictionary. */
    protected void foresee(Dictionary dictionary) {
        // Most columns do not depend on it.
    }

    private final class Streaming extends StreamableOperator {
        @Override
        public void runIntermediate(PortInput[] inputs, ExecutionContext context) throws Exception {
            foresee(perform(
                    context,
                    execution -> DictionaryTable.read(execution.read(table(inputs[DICTIONARY]), 0), warning -> {})));
        }

        @Override
        public void runFinal(PortInput[] inputs, PortOutput[] outputs, ExecutionContext context) throws Exception {
            Table texts = KnimeTable.of((RowInput) inputs[TEXTS], context);
            @Nullable BufferedDataTable[] tables = new BufferedDataTable[inputs.length];
            for (int port = DICTIONARY; port < inputs.length; port++) {
                tables[port] = inputs[port] == null ? null : table(inputs[port]);
            }
            var output = (RowOutput) outputs[0];
            perform(context, execution -> {
                Scoring scoring = prepare(texts, tables, execution);
                pushMethods(scoring.methods());
                // The small outputs come first, since a later node may wait for them before it takes any row.
                int port = 1;
                for (Table other : scoring.others()) {
                    var small = (RowOutput) outputs[port++];
                    execution.read(execution.write(other), 0).read(row -> push(KnimeRow.of(row), small));
                    small.close();
                }
                scoring.score(texts, AppendedColumnRow::new, row -> push(row, output));
                return output;
            });
            output.close();
        }

        private static BufferedDataTable table(PortInput input) {
            return (BufferedDataTable) ((PortObjectInput) input).getPortObject();
        }

        private static void push(DataRow row, RowOutput output) {
            try {
                output.push(row);
            } catch (InterruptedException e) {
                throw Cancel.interrupted();
            }
        }
    }
}
