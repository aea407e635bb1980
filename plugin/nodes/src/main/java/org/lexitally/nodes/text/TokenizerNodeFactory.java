package org.lexitally.nodes.text;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.ArrayList;
import java.util.List;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.text.tokenize.WordLister;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Tokenizer node. */
public final class TokenizerNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Tokenizer",
                "tokenizer.png",
                "Lists the words of each text, as Category Scorer counts them.",
                """
                <p>Gives one row for each word, with its source row, sentence and position. This is Category Scorer's
                own tokenizer, so by default a text has as many rows here as its <tt>WC</tt> there.
                <tt>Word</tt> is the word as written, and <tt>Folded</tt> the form that is compared with a dictionary.</p>
                <p>In the standard profile, a hyphenated word, a number, a URL and a hashtag are one word each. French,
                Portuguese and Romanian clitics are words of their own. Punctuation, emoticons and emoji are not words.</p>
                <p>It can also list n-grams, drop stop words, and add each word's stem and its place in the text. To count
                the words, group the result by <tt>Folded</tt> or <tt>Stem</tt>.</p>
                <p><b>Example.</b> The Portuguese <i>Dá-me o guarda-chuva!</i> gives <tt>dá</tt>, <tt>me</tt>,
                <tt>o</tt> and <tt>guarda-chuva</tt>.</p>
                """,
                List.of(port("Texts", "A table with a string column of texts."), StopWordPort.description()),
                List.of(port(
                        "Words",
                        "One row for each word or n-gram. Its RowID is the text's, with the position added. To bring in the"
                                + " text's other columns, join Source Row to the input's RowID.")),
                List.of("words", "tokens", "n-grams", "stop words", "stemming", "split", "word count", "text"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return TokenizerParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<TokenizerParameters> {

        private static final int TEXTS = 0;
        private static final int STOP_WORDS = 1;

        Model() {
            super(TokenizerParameters.class, 1, 1, 1);
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            StopWordPort.check(inputs[STOP_WORDS]);
            return new DataTableSpec[] {
                Cells.spec(
                        parameters().lister(Cells.columns(inputs[TEXTS]), null).columns())
            };
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            Table texts = execution.read(inputs[TEXTS], 1);
            WordLister lister = parameters().lister(texts.columns(), StopWordPort.read(inputs[STOP_WORDS], execution));
            BufferedDataTable words = execution.write(
                    lister.columns(),
                    rows -> texts.read(text -> {
                        String source = KnimeRow.of(text).getKey().getString();
                        DataCell sourceCell = Cells.of(source);
                        lister.list(
                                text,
                                word -> rows.accept(Cells.row(
                                        new RowKey(lister.rowId(source, word)), cells(sourceCell, lister, word))));
                    }));
            lister.report(execution::warn);
            return new BufferedDataTable[] {words};
        }

        private static DataCell[] cells(DataCell source, WordLister lister, WordLister.Word word) {
            List<DataCell> cells = new ArrayList<>();
            cells.add(source);
            lister.cells(
                    word,
                    number -> cells.add(Cells.of(number, ColumnType.INTEGER)),
                    string -> cells.add(Cells.of(string)));
            return cells.toArray(DataCell[]::new);
        }
    }
}
