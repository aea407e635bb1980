package org.lexitally.nodes.validation;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.ops.study.sample.Sample;
import org.lexitally.engine.ops.study.sample.ValidationSample;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Validation Sample node. */
public final class ValidationSampleNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Validation Sample",
                "sample.png",
                "Draws a random sample of texts for people to rate blind, with a key to their scores.",
                """
                <p>Scores are valid as far as people who read the texts agree with them. This node draws the texts,
                shuffles them and only then numbers them, so the sheets tell nothing of a score by their order, ids or
                RowIDs. A row with no text cannot be drawn.</p>
                <p><b>Sending.</b> Write each rater's rows to a file, and save the key where the raters cannot see it.
                A text that a spreadsheet would take for a formula, a number or a date gets an apostrophe before it on
                the sheets.</p>
                <p><b>Receiving.</b> Read the filled sheets as one table and connect it to Agreement, with
                <tt>Item</tt> as the target and <tt>Rater</tt> as the rater. To compare people with scores, average the
                ratings by <tt>Item</tt> and join them to the key. The letters of an id belong to its sample, so sheets
                do not join to the key of another one. The example workflow <i>validity-check</i> does all of this.</p>
                <p><b>Example.</b> A table has 900 neutral and 100 negative posts. A sample of 50, stratified by that
                category, has 45 and 5 in proportion, or 25 of each.</p>
                """,
                List.of(port("Texts", "A table with a string column of texts, and maybe their scores.")),
                List.of(
                        port(
                                "Sheets",
                                "One row for each rater and text: Rater, Item (an id such as KQFD-017), Text, and an empty Rating."),
                        port(
                                "Key",
                                "One row for each text: Item, Stratum, Sampling Weight (the number of rows that it stands for),"
                                        + " and the input's columns and RowID.")),
                List.of(
                        "validity",
                        "random sample",
                        "stratified",
                        "blind",
                        "coding sheet",
                        "raters",
                        "interobserver agreement"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return ValidationSampleParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<ValidationSampleParameters> {
        private static final int KEY = 1;

        Model() {
            super(ValidationSampleParameters.class, 1, 2);
        }

        private ValidationSample sampler(DataTableSpec texts) {
            return new ValidationSample(Cells.columns(texts), parameters().options());
        }

        @Override
        protected boolean keepsRows(int output) {
            return output == KEY;
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            return new DataTableSpec[] {Cells.spec(ValidationSample.SHEET_COLUMNS), keySpec(inputs[0])};
        }

        private DataTableSpec keySpec(DataTableSpec texts) {
            List<String> names = sampler(texts).inputInKey().names();
            DataColumnSpec[] columns = texts.stream().toArray(DataColumnSpec[]::new);
            Arrays.setAll(columns, i -> {
                var renamed = new DataColumnSpecCreator(columns[i]);
                renamed.setName(names.get(i));
                return renamed.createSpec();
            });
            return new DataTableSpec(Cells.spec(ValidationSample.KEY_COLUMNS), new DataTableSpec(columns));
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            DataTableSpec texts = inputs[0].getDataTableSpec();
            Sample sample = sampler(texts).draw(execution.read(inputs[0], 1), execution::warn);
            int width = Cells.columns(texts).size();
            BufferedDataTable key = execution.write(
                    keySpec(texts),
                    rows -> sample.key((item, source) -> rows.accept(keyRow(item, KnimeRow.of(source), width))));
            return new BufferedDataTable[] {execution.write(sample.sheets()), key};
        }

        private static DataRow keyRow(Row item, DataRow source, int width) {
            return new DefaultRow(
                    source.getKey(),
                    Stream.concat(
                                    Stream.of(Cells.of(item, ValidationSample.KEY_COLUMNS)),
                                    IntStream.range(0, width).mapToObj(source::getCell))
                            .toArray(DataCell[]::new));
        }
    }
}
