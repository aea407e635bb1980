package org.lexitally.nodes.text;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.append.AppendedColumnRow;
import org.knime.core.data.def.DefaultRow;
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
import org.knime.core.node.streamable.StreamableOperatorInternals;
import org.lexitally.engine.Version;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.table.Table;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.KnimeTable;
import org.lexitally.nodes.bridge.OperationModel;

/** The Category Scorer node at work. Its columns depend on the dictionary's rows, so they are known only with those. */
final class CategoryScorerModel extends OperationModel<CategoryScorerParameters> {
    private static final int TEXTS = 0;
    private static final int DICTIONARY = CategoryParameters.DICTIONARY;
    private static final int STOP_WORDS = 2;

    /** Under the streaming executor, the dictionary from the round that only reads it. */
    private volatile @Nullable Dictionary streamed;

    CategoryScorerModel() {
        super(CategoryScorerParameters.class, 2, 1, 1);
    }

    @Override
    protected boolean keepsRows(int output) {
        return true;
    }

    @Override
    protected @Nullable DataTableSpec[] plan(DataTableSpec[] inputs) {
        Scorer.check(Cells.columns(inputs[TEXTS]), parameters().options(null));
        StopWordPort.check(inputs[STOP_WORDS]);
        DictionaryTable.check(Cells.columns(inputs[DICTIONARY]));
        pushMethods("");
        Dictionary dictionary = streamed != null
                ? streamed
                : preview(inputs, DICTIONARY)
                        .map(table -> DictionaryTable.read(table, warning -> {}))
                        .orElse(null);
        if (dictionary == null) {
            return new DataTableSpec[1];
        }
        var scorer = new Scorer(
                Cells.columns(inputs[TEXTS]), dictionary, parameters().options(null));
        return new DataTableSpec[] {new DataTableSpec(inputs[TEXTS], Cells.spec(scorer.columns()))};
    }

    @Override
    protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution)
            throws CanceledExecutionException {
        Table texts = execution.read(inputs[TEXTS], 0.85);
        Scorer scorer = scorer(texts, inputs[DICTIONARY], inputs[STOP_WORDS], execution);
        BufferedDataTable scores = execution.write(
                scorer.columns(),
                rows -> score(scorer, texts, (row, cells) -> new DefaultRow(row.getKey(), cells), rows, execution));
        // Joining refers to the input's cells, and so does not write the texts again.
        ExecutionContext context = execution.context();
        return new BufferedDataTable[] {context.createJoinedTable(inputs[TEXTS], scores, context.createSubProgress(0.1))
        };
    }

    private Scorer scorer(
            Table texts, BufferedDataTable entries, @Nullable BufferedDataTable stopWords, Execution execution) {
        Dictionary dictionary = DictionaryTable.read(execution.read(entries, 0.05), execution::warn);
        pushMethods(dictionary.hash());
        return new Scorer(texts.columns(), dictionary, parameters().options(StopWordPort.read(stopWords, execution)));
    }

    private static void score(
            Scorer scorer,
            Table texts,
            BiFunction<DataRow, DataCell[], DataRow> combine,
            Consumer<DataRow> rows,
            Execution execution) {
        scorer.score(
                texts,
                execution.workers(),
                (row, scores) -> combine.apply(KnimeRow.of(row), Cells.of(scores, scorer.columns())),
                rows);
        scorer.report(execution::warn);
    }

    /** For a paper's methods section. */
    private void pushMethods(String dictionaryHash) {
        pushFlowVariableString("lexitally.version", Version.CURRENT);
        pushFlowVariableString("lexitally.profile", parameters().profile().toString());
        pushFlowVariableString("lexitally.dictionary.hash", dictionaryHash);
    }

    @Override
    public InputPortRole[] getInputPortRoles() {
        return new InputPortRole[] {
            InputPortRole.NONDISTRIBUTED_STREAMABLE,
            InputPortRole.NONDISTRIBUTED_NONSTREAMABLE,
            InputPortRole.NONDISTRIBUTED_NONSTREAMABLE
        };
    }

    @Override
    public boolean iterate(@Nullable StreamableOperatorInternals internals) {
        return streamed == null;
    }

    @Override
    public StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] specs) {
        streamed = null;
        return new Streaming();
    }

    @Override
    protected void reset() {
        streamed = null;
    }

    /** The executor wants the output's columns before the last round, so a round before it reads the dictionary. */
    private final class Streaming extends StreamableOperator {

        @Override
        public void runIntermediate(PortInput[] inputs, ExecutionContext context) throws Exception {
            streamed = perform(
                    context,
                    execution -> DictionaryTable.read(execution.read(table(inputs[DICTIONARY]), 0), warning -> {}));
        }

        @Override
        public void runFinal(PortInput[] inputs, PortOutput[] outputs, ExecutionContext context) throws Exception {
            streamed = null;
            Table texts = KnimeTable.of((RowInput) inputs[TEXTS], context);
            var output = (RowOutput) outputs[0];
            perform(context, execution -> {
                Scorer scorer = scorer(
                        texts,
                        table(inputs[DICTIONARY]),
                        inputs[STOP_WORDS] == null ? null : table(inputs[STOP_WORDS]),
                        execution);
                score(scorer, texts, AppendedColumnRow::new, row -> push(row, output), execution);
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
                throw Execution.interrupted();
            }
        }
    }
}
