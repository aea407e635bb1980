package org.lexitally.nodes.alignment;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.List;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.append.AppendedColumnRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.text.align.AlignmentCheck;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Alignment Check node. */
public final class AlignmentCheckNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Alignment Check",
                "alignment.png",
                "Finds translations that do not say what their reference text says.",
                """
                <p>In a parallel corpus, lines slip and sentences are split differently, so some pairs do not belong
                together. This node gives each text its similarity to the reference text of its target, by latent
                semantic analysis: 1 for the same words, and near 0 for unrelated texts. All texts must be in one
                language, so put it after Text Translator.</p>
                <p>The semantic space is learned from the table itself, so a pair's similarity depends a little on the
                other rows. With no more texts than dimensions, it is the plain cosine of their tf-idf weights.</p>
                <p>Three filters drop whole targets, by the rules of Windsor, Cupit and Windsor (2019). All are off at
                first, and the third output says what each would drop. A filter on similarity also drops some free but
                right translations, which makes the rest agree better than all would.</p>
                <p><b>Example.</b> Against the reference <i>The council approved the budget</i>, the text <i>The
                council passed the budget</i> is similar, and <i>Rain is expected</i> is not.</p>
                """,
                List.of(port("Texts", "One row for each target and rater, with the texts in one language.")),
                List.of(
                        port(
                                "Kept",
                                "The input's columns, then Similarity, Words (as Category Scorer counts them) and"
                                        + " Characters."),
                        port(
                                "Dropped",
                                "The rows of the targets that a filter dropped, and rows with no target or no rater,"
                                        + " with the reason in Dropped For."),
                        port(
                                "Filters",
                                "For each filter, on or off: how many targets fail it, and how many it dropped.")),
                List.of("LSA", "latent semantic analysis", "similarity", "parallel corpus", "translation"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return AlignmentCheckParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<AlignmentCheckParameters> {

        Model() {
            super(AlignmentCheckParameters.class, 1, 3);
        }

        @Override
        protected boolean keepsRows(int output) {
            return output < 2;
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            AlignmentCheck check = parameters().check(Cells.columns(inputs[0]));
            return new DataTableSpec[] {
                new DataTableSpec(inputs[0], Cells.spec(check.columns())),
                new DataTableSpec(inputs[0], Cells.spec(check.droppedColumns())),
                Cells.spec(AlignmentCheck.REPORT_COLUMNS)
            };
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            Table texts = execution.read(inputs[0], 0.1);
            ExecutionMonitor computing = execution.context().createSubProgress(0.8);
            AlignmentCheck check = parameters().check(texts.columns());
            AlignmentCheck.Result result = check.run(texts, computing::setProgress, execution::warn);
            DataTableSpec[] specs = plan(new DataTableSpec[] {inputs[0].getDataTableSpec()});
            BufferedDataTable[] outputs = new BufferedDataTable[specs.length];
            outputs[0] = execution.write(
                    specs[0],
                    kept -> outputs[1] = execution.write(
                            specs[1],
                            dropped -> result.write(execution.read(inputs[0], 0.1), (row, measures, reason) -> {
                                DataRow measured =
                                        new AppendedColumnRow(KnimeRow.of(row), Cells.of(measures, check.columns()));
                                if (reason == null) {
                                    kept.accept(measured);
                                } else {
                                    dropped.accept(new AppendedColumnRow(measured, Cells.of(reason)));
                                }
                            })));
            outputs[2] = execution.write(result.report());
            return outputs;
        }
    }
}
