package org.lexitally.nodes.statistics;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.NodeModel;
import org.knime.node.impl.description.ViewDescription;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.compare.standardize.AppliedScaling;
import org.lexitally.engine.ops.compare.standardize.DistributionPlot;
import org.lexitally.engine.ops.compare.standardize.Scaling;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KeyColumns;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.PlotFactory;
import org.lexitally.nodes.bridge.PlotModel;

/** The Language Standardizer node. */
public final class LanguageStandardizerNodeFactory2 extends PlotFactory {

    @Override
    protected OldDescription description() {
        return text();
    }

    static OldDescription text() {
        return new OldDescription(
                "Language Standardizer",
                "standardizer.png",
                "Puts each language's scores on one scale, so that they can be pooled.",
                """
                <p>Grammars and dictionaries differ, so the same content scores higher in one language than in another.
                This node replaces each score by its z-score within its language, which makes the scores fit to pool in
                one model. It also erases real differences between the languages.</p>
                <p>Before a learner, partition first: connect the training rows here, and the test rows to Language
                Standardizer (Apply). Agreement takes the raw scores, on a branch of its own. Where all of a group's values are the
                same, as in a category that none of its texts has, they become 0.</p>
                <p><b>Example.</b> English scores of 1, 2, 3 and Dutch scores of 3, 4, 5 both become −1, 0, 1.</p>
                """,
                List.of(port("Scores", "A table with numeric columns, and a column that names each row's group.")),
                List.of(
                        port("Standardized scores", "The input, with new values in the variables' columns."),
                        port(
                                "Standardizer table",
                                "For each variable and group: n, mean and SD, the method, and the unit, dictionary and settings of the scores."),
                        port(
                                "Variance shares",
                                "For each variable: the share of its variance that lies between the groups, before standardizing."
                                        + " The groups may differ in size, and need not be translations of each other."),
                        port(
                                "Distributions",
                                "Box plots of each variable by group, before and after, as a PNG image.")),
                List.of(
                        "z-score",
                        "normalize",
                        "center",
                        "scale",
                        "multilingual",
                        "multilevel",
                        "variance",
                        "box plot"));
    }

    @Override
    protected List<ViewDescription> views() {
        return List.of(new ViewDescription(
                "Distributions", "Box plots of each variable by group, before and after standardizing."));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return StandardizerParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model(3, 1);
    }

    static final class Model extends PlotModel<StandardizerParameters> {

        Model(int tables, int plots) {
            super(StandardizerParameters.class, 1, port -> false, tables, plots);
        }

        @Override
        protected boolean keepsRows(int output) {
            return output == 0;
        }

        private KeyColumns keys(DataTableSpec scores) {
            return new KeyColumns(scores).from(parameters().options().group(), "Group");
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            var standardizer = new Standardizer(firstInput(), parameters().options());
            return new DataTableSpec[] {
                Rescaling.spec(inputs[0], standardizer.replaced()),
                keys(inputs[0]).spec(Standardizer.COLUMNS),
                Cells.spec(Standardizer.SHARE_COLUMNS)
            };
        }

        @Override
        protected Outputs compute(BufferedDataTable[] inputs, Execution execution) throws CanceledExecutionException {
            Table scores = execution.read(inputs[0], 0.4);
            Standardizer.Result result =
                    new Standardizer(firstInput(), parameters().options()).runAndSample(scores, execution::warn);
            AppliedScaling scaling = Scaling.read(result.norms()).bind(scores.columns(), null);
            return new Outputs(
                    List.of(
                            Rescaling.apply(inputs[0], scaling, execution, 0.6),
                            keys(inputs[0].getDataTableSpec()).write(result.norms(), inputs[0], execution),
                            execution.write(result.shares())),
                    hasPlots() ? List.of(DistributionPlot.of(result, execution::warn)) : List.of());
        }
    }
}
