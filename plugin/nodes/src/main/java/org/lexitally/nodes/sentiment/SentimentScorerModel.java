package org.lexitally.nodes.sentiment;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.negation.CueTable;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.ops.score.sentiment.SentimentMethod;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.text.CuePort;
import org.lexitally.nodes.text.ScorerModel;
import org.lexitally.nodes.text.StopWordPort;

/** The Sentiment Scorer node at work. Its columns are always the same, so it can stream from the first row. */
final class SentimentScorerModel extends ScorerModel<SentimentScorerParameters> {
    SentimentScorerModel() {
        super(SentimentScorerParameters.class, 2);
    }

    @Override
    protected DataTableSpec[] plan(DataTableSpec[] inputs) {
        Columns texts = Cells.columns(inputs[TEXTS]);
        SentimentScorer.Options options = parameters().options(null, Cues.BUILT_IN);
        SentimentScorer.check(texts, options);
        checkPorts(inputs);
        CuePort.check(inputs[CUES], options.method() == SentimentMethod.NEGATION, Option.METHOD);
        return new DataTableSpec[] {
            new DataTableSpec(inputs[TEXTS], Cells.spec(SentimentScorer.columns(texts, options))),
            Cells.spec(CueTable.COLUMNS)
        };
    }

    @Override
    protected Scoring prepare(
            Columns columns, Dictionary dictionary, @Nullable BufferedDataTable[] inputs, Execution execution) {
        Cues cues = CuePort.read(inputs[CUES], execution);
        var scorer = new SentimentScorer(
                columns, dictionary, parameters().options(StopWordPort.read(inputs[STOP_WORDS], execution), cues));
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
                        (row, numbers, label) ->
                                combine.apply(KnimeRow.of(row), cells(numbers, label, scorer.columns())),
                        rows);
                scorer.report(execution::warn);
            }

            @Override
            public List<Table> others() {
                return List.of(cues.table());
            }
        };
    }

    private static DataCell[] cells(double[] numbers, @Nullable String label, Columns columns) {
        DataCell[] cells = Arrays.copyOf(Cells.of(numbers, columns), numbers.length + 1);
        cells[numbers.length] = Cells.of(label);
        return cells;
    }
}
