package org.lexitally.nodes.statistics;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.compare.standardize.AppliedScaling;
import org.lexitally.engine.ops.compare.standardize.Scaling;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Language Standardizer (Apply) node. */
public final class LanguageStandardizerApplyNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Language Standardizer (Apply)",
                "apply.png",
                "Standardizes new rows with the means and SDs that Language Standardizer found.",
                """
                <p>Applies a standardizer table to other rows, so that test data never shape the scaling. The table says
                which variables to replace, and by which method. A row whose group the table lacks gets missing values,
                and a warning gives their count.</p>
                <p>It finds each score by what it is, whatever its column is called. It refuses scores that are standardized
                already, or were made with another unit, dictionary or setting than those that the table was fitted on.</p>
                <p><b>Example.</b> If the Dutch training texts have a mean of 4 and an SD of 1, a new Dutch score of 7
                becomes 3.</p>
                """,
                List.of(
                        port("Scores", "New rows, with the variables and the group column of the training rows."),
                        port("Standardizer table", "The second output of Language Standardizer.")),
                List.of(port("Standardized scores", "The input, with new values in the variables' columns.")),
                List.of("z-score", "normalize", "test data", "multilingual"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return StandardizerApplyParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<StandardizerApplyParameters> {

        Model() {
            super(StandardizerApplyParameters.class, 2, 1);
        }

        @Override
        protected boolean keepsRows(int output) {
            return true;
        }

        private AppliedScaling bind(Table norms, DataTableSpec scores) {
            return Scaling.read(norms).bind(Cells.columns(scores), parameters().group());
        }

        @Override
        protected @Nullable DataTableSpec[] plan(DataTableSpec[] inputs) {
            Scaling.check(Cells.columns(inputs[1]));
            String group = parameters().group();
            if (group != null) {
                Cells.columns(inputs[0]).require(group, Option.GROUP);
            }
            @Nullable DataTableSpec[] outputs = new DataTableSpec[1];
            preview(inputs, 1)
                    .ifPresent(norms -> outputs[0] =
                            Rescaling.spec(inputs[0], bind(norms, inputs[0]).replaced()));
            return outputs;
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution)
                throws CanceledExecutionException {
            AppliedScaling scaling = bind(execution.read(inputs[1], 0), inputs[0].getDataTableSpec());
            scaling.requireFit(execution.read(inputs[0], 0));
            return new BufferedDataTable[] {Rescaling.apply(inputs[0], scaling, execution, 1)};
        }
    }
}
