package org.lexitally.nodes.workbench;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.ops.score.reliability.Reliability;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.text.CategoryParameters;
import org.lexitally.nodes.text.StopWordPort;

/** The Category Reliability node. */
public final class CategoryReliabilityNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Category Reliability",
                "reliability.png",
                "Tells whether the entries of each category go together in your texts.",
                """
                <p>Treats a category as a scale, each entry that the texts match as an item, and each text as a case.
                <tt>Alpha</tt> is Cronbach's alpha on the entries' percentages of WC. <tt>KR-20</tt> is the same on
                whether each entry occurs at all. Each language gets its own result.</p>
                <p>Expect lower values than in a questionnaire: a writer who has used one word for a thing seldom needs
                the others. KR-20 also rises where texts differ in length, since a long text has more of every entry.
                Compare values only on the same texts.</p>
                <p><b>Example.</b> Three texts of ten words have <i>sad</i> 0, 1 and 2 times, and <i>cry</i> 0, 2 and 1
                times. Alpha is 0.67. The two words occur in the same texts, so KR-20 is 1.</p>
                """,
                List.of(Ports.TEXTS, Ports.DICTIONARY, StopWordPort.description()),
                List.of(
                        port(
                                "Categories",
                                "For each category and language: Alpha, KR-20, and the entries and texts behind them."),
                        port(
                                "Entries",
                                "For each entry that was found: its matches, its correlation with the rest of its"
                                        + " category, and the coefficients without it.")),
                List.of("Cronbach", "alpha", "KR-20", "internal consistency", "item analysis", "dictionary"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return CategoryParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<CategoryParameters> {

        Model() {
            super(CategoryParameters.class, 2, 1, 2);
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            Scorer.check(Cells.columns(inputs[0]), parameters().options(Unit.COUNT, null));
            DictionaryTable.check(Cells.columns(inputs[1]));
            StopWordPort.check(inputs[2]);
            return new DataTableSpec[] {Cells.spec(Reliability.CATEGORY_COLUMNS), Cells.spec(Reliability.ENTRY_COLUMNS)
            };
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            Table texts = execution.read(inputs[0], 0.9);
            var reliability = new Reliability(
                    texts.columns(),
                    DictionaryTable.read(execution.read(inputs[1], 0.05), execution::warn),
                    parameters().options(Unit.COUNT, StopWordPort.read(inputs[2], execution)));
            Reliability.Result result = reliability.run(texts, execution::warn);
            return new BufferedDataTable[] {execution.write(result.categories()), execution.write(result.entries())};
        }
    }
}
