package org.lexitally.nodes.workbench;

import java.io.File;
import java.io.IOException;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionMonitor;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.ops.score.matches.MatchFinder;
import org.lexitally.engine.ops.score.matches.MatchPage;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.SavedView;
import org.lexitally.nodes.text.CuePort;
import org.lexitally.nodes.text.StopWordPort;

/** The Match Finder node at work. What its view shows is saved with the workflow's data. */
final class MatchFinderModel extends OldModel<MatchFinderParameters> {

    private final SavedView view = new SavedView();

    MatchFinderModel() {
        super(MatchFinderParameters.class, 2, 2, 2);
    }

    String page() {
        return MatchPage.around(view.html());
    }

    @Override
    protected DataTableSpec[] plan(DataTableSpec[] inputs) {
        Scorer.Options options = parameters().options(null, Cues.BUILT_IN);
        MatchFinder.check(Cells.columns(inputs[0]), options, parameters().context);
        DictionaryTable.check(Cells.columns(inputs[1]));
        StopWordPort.check(inputs[2]);
        CuePort.check(inputs[3], options.negates(), Option.NEGATED);
        return new DataTableSpec[] {Cells.spec(MatchFinder.matchColumns(options)), Cells.spec(MatchFinder.WORD_COLUMNS)
        };
    }

    @Override
    protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
        Table texts = execution.read(inputs[0], 0.95);
        Scorer.Options options =
                parameters().options(StopWordPort.read(inputs[2], execution), CuePort.read(inputs[3], execution));
        var finder = new MatchFinder(
                texts.columns(),
                DictionaryTable.read(execution.read(inputs[1], 0.02), execution::warn),
                options,
                parameters().context);
        var maker = new MatchRows(parameters().showNegation);
        BufferedDataTable matches = execution.write(
                MatchFinder.matchColumns(options),
                rows -> texts.read(text -> {
                    String source = KnimeRow.of(text).getKey().getString();
                    maker.startText(source);
                    finder.find(text, source, match -> rows.accept(maker.row(match)));
                }));
        finder.report(execution::warn);
        view.show(finder.view());
        return new BufferedDataTable[] {matches, execution.write(finder.words())};
    }

    @Override
    protected void loadInternals(File folder, ExecutionMonitor monitor) throws IOException {
        view.load(folder);
    }

    @Override
    protected void saveInternals(File folder, ExecutionMonitor monitor) throws IOException {
        view.save(folder);
    }

    @Override
    protected void reset() {
        view.show("");
    }
}
