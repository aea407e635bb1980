package org.lexitally.nodes.workbench;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.List;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.text.segment.Segmenter;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Text Segmenter node. */
public final class TextSegmenterNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Text Segmenter",
                "segmenter.png",
                "Splits each text into sentences, paragraphs, runs of words or equal parts.",
                """
                <p>Gives one row for each segment. The segment takes the text's place and the other columns are copied,
                so Category Scorer can follow with the same settings. Words and sentences are those that it counts.
                No row is lost: a missing text gives one row with a missing segment.</p>
                <p>For a narrative arc, split into five equal parts, score them, and plot each category's mean against
                <tt>Segment</tt>.</p>
                <p><b>Example.</b> <i>Dr. Vos left. "Why?"</i> has the sentences <i>Dr. Vos left.</i> and
                <i>"Why?"</i></p>
                """,
                List.of(port("Texts", "A table with a string column of texts.")),
                List.of(port(
                        "Segments",
                        "The input's columns, then Source Row (its RowID), Segment (from 1 in each text), and Start and"
                                + " End (in characters, from 0).")),
                List.of("sentence", "paragraph", "split", "chunk", "narrative arc", "text"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return TextSegmenterParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<TextSegmenterParameters> {

        Model() {
            super(TextSegmenterParameters.class, 1, 1);
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            return new DataTableSpec[] {spec(inputs[0], parameters().segmenter(Cells.columns(inputs[0])))};
        }

        /** The text column gets a new spec, since the values in its domain are no longer its own. */
        private static DataTableSpec spec(DataTableSpec texts, Segmenter segmenter) {
            DataColumnSpec[] columns = texts.stream().toArray(DataColumnSpec[]::new);
            columns[segmenter.textColumn()] = Cells.spec(Cells.columns(texts).get(segmenter.textColumn()));
            return new DataTableSpec(new DataTableSpec(columns), Cells.spec(segmenter.columns()));
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            Table texts = execution.read(inputs[0], 1);
            Segmenter segmenter = parameters().segmenter(texts.columns());
            int width = texts.columns().size();
            BufferedDataTable segments = execution.write(
                    spec(inputs[0].getDataTableSpec(), segmenter),
                    rows -> texts.read(text -> segmenter.split(
                            text, segment -> rows.accept(row(KnimeRow.of(text), width, segmenter, segment)))));
            segmenter.report(execution::warn);
            return new BufferedDataTable[] {segments};
        }

        private static DataRow row(DataRow source, int width, Segmenter segmenter, Segmenter.Segment segment) {
            DataCell[] cells = new DataCell[width + segmenter.columns().size()];
            for (int i = 0; i < width; i++) {
                cells[i] = i == segmenter.textColumn() ? Cells.of(segment.text()) : source.getCell(i);
            }
            String key = source.getKey().getString();
            int column = width;
            cells[column++] = Cells.of(key);
            for (double value : segment.place()) {
                cells[column++] = Cells.of(value, ColumnType.INTEGER);
            }
            return new DefaultRow(new RowKey(key + "_" + segment.number()), cells);
        }
    }
}
