package org.lexitally.nodes.text;

import static org.lexitally.nodes.bridge.Description.port;

import java.util.List;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.table.ColumnType;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.WordLister;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.OperationModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Tokenizer node. */
public final class TokenizerNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                "Tokenizer",
                "tokenizer.png",
                "Lists the words of each text, as Category Scorer counts them.",
                """
                <p>Gives one row for each word, with its source row, sentence and position. This is Category Scorer's
                own tokenizer, so in the same language a text has as many rows here as its <tt>WC</tt> there.
                <tt>Word</tt> is the word as written, and <tt>Folded</tt> the form that is compared with a dictionary.</p>
                <p>A hyphenated word, a number and a URL are one word each. French elisions and Portuguese and Romanian
                clitics are words of their own. Punctuation, emoticons and emoji are not words.</p>
                <p><b>Example.</b> The Portuguese <i>Dá-me o guarda-chuva!</i> gives <tt>dá</tt>, <tt>me</tt>,
                <tt>o</tt> and <tt>guarda-chuva</tt>.</p>
                """,
                List.of(port("Texts", "A table with a string column of texts.")),
                List.of(port(
                        "Words",
                        "One row for each word. Its RowID is the text's, with the position added. To bring in the"
                                + " text's other columns, join Source Row to the input's RowID.")),
                List.of("words", "tokens", "split", "word count", "text"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return TextParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OperationModel<TextParameters> {

        Model() {
            super(TextParameters.class, 1, 1);
        }

        private WordLister lister(DataTableSpec texts) {
            return new WordLister(parameters().input(Cells.columns(texts)));
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            lister(inputs[0]);
            return new DataTableSpec[] {Cells.spec(WordLister.COLUMNS)};
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            WordLister lister = lister(inputs[0].getDataTableSpec());
            Table texts = execution.read(inputs[0], 1);
            BufferedDataTable words = execution.write(
                    WordLister.COLUMNS,
                    rows -> texts.read(text -> {
                        String source = KnimeRow.of(text).getKey().getString();
                        DataCell sourceCell = Cells.of(source);
                        lister.list(text, word -> rows.accept(row(source, sourceCell, word)));
                    }));
            lister.report(execution::warn);
            return new BufferedDataTable[] {words};
        }

        private static DataRow row(String source, DataCell sourceCell, WordLister.Word word) {
            return new DefaultRow(
                    new RowKey(source + "_" + word.position()),
                    sourceCell,
                    Cells.of(word.sentence(), ColumnType.INTEGER),
                    Cells.of(word.position(), ColumnType.INTEGER),
                    Cells.of(word.written()),
                    Cells.of(word.folded()));
        }
    }
}
