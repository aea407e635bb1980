package org.lexitally.nodes.text;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.StreamableOperator;
import org.knime.core.node.streamable.StreamableOperatorInternals;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;

/** The Category Scorer node at work. Its columns depend on the dictionary's rows, so they are known only with those. */
final class CategoryScorerModel extends ScorerModel<CategoryScorerParameters> {
    /**
     * The streaming executor wants the output's columns before the last round, and shows a node its tables only within a
     * round. So a round before the last reads the dictionary, while the executor keeps the texts in a table of its own.
     */
    private volatile @Nullable Dictionary streamed;

    CategoryScorerModel() {
        super(CategoryScorerParameters.class, 1);
    }

    @Override
    protected @Nullable DataTableSpec[] plan(DataTableSpec[] inputs) {
        Scorer.Options options = parameters().options(null, Cues.BUILT_IN);
        Scorer.check(Cells.columns(inputs[TEXTS]), options);
        checkPorts(inputs);
        CuePort.check(inputs[CUES], options.negates(), Option.NEGATED);
        Dictionary dictionary = streamed != null
                ? streamed
                : preview(inputs, DICTIONARY)
                        .map(table -> DictionaryTable.read(table, warning -> {}))
                        .orElse(null);
        if (dictionary == null) {
            return new DataTableSpec[1];
        }
        var scorer = new Scorer(Cells.columns(inputs[TEXTS]), dictionary, options);
        Columns scores = scorer.columns();
        // A streamed table keeps these properties. The rows at the other ports are not known yet.
        if (streamed != null) {
            Methods methods = scorer.methods();
            boolean known = inputs[STOP_WORDS] == null && inputs[CUES] == null;
            scores = ScorerMethods.stamp(
                    scores, known ? methods : new Methods(methods.text(), methods.dictionary(), ""));
        }
        return new DataTableSpec[] {new DataTableSpec(inputs[TEXTS], Cells.spec(scores))};
    }

    @Override
    protected Scoring prepare(
            Columns columns, Dictionary dictionary, @Nullable BufferedDataTable[] inputs, Execution execution) {
        streamed = null;
        var scorer = new Scorer(
                columns,
                dictionary,
                parameters()
                        .options(
                                StopWordPort.read(inputs[STOP_WORDS], execution),
                                CuePort.read(inputs[CUES], execution)));
        return new Scoring() {
            @Override
            public Columns columns() {
                return scorer.columns();
            }

            @Override
            public Methods methods() {
                return scorer.methods();
            }

            @Override
            public void score(Table texts, BiFunction<DataRow, DataCell[], DataRow> combine, Consumer<DataRow> rows) {
                scorer.score(
                        texts,
                        execution.workers(),
                        (row, scores) -> combine.apply(KnimeRow.of(row), Cells.of(scores, scorer.columns())),
                        rows);
                scorer.report(execution::warn);
            }
        };
    }

    @Override
    public boolean iterate(@Nullable StreamableOperatorInternals internals) {
        return streamed == null;
    }

    @Override
    public StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] specs) {
        streamed = null;
        return super.createStreamableOperator(partition, specs);
    }

    @Override
    protected void foresee(Dictionary dictionary) {
        streamed = dictionary;
    }

    @Override
    protected void reset() {
        streamed = null;
    }
}
