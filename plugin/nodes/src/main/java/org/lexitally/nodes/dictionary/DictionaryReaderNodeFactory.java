package org.lexitally.nodes.dictionary;

import static org.lexitally.nodes.bridge.Description.port;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.filehandling.core.connections.location.FSPathProvider;
import org.knime.filehandling.core.connections.location.FSPathProviderFactory;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.formats.DictionaryFile;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.text.Language;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.OperationModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Dictionary Reader node. */
public final class DictionaryReaderNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                "Dictionary Reader",
                "reader.png",
                "Reads a LIWC .dic or .dicx file, or a dictionary table saved as CSV.",
                """
                <p>Reads a dictionary file as a table with one row for each entry and category, which you can filter,
                edit and join with ordinary nodes. It reads LIWC .dic files of every version, weighted .dicx files, and
                CSV files with the columns <i>Category</i> and <i>Entry</i>. A broken line stops the node, which names
                the line and the remedy.</p>
                <p>For several languages, use one reader for each, give each its language, and join their tables with
                Concatenate. Categories with the same path then share a column.</p>
                <p><b>Example.</b> A .dic file that declares <tt>2 joy</tt> indented under <tt>1 affect</tt>, and has
                the line <tt>happ* 2</tt>, gives a row with the category <tt>affect &gt; joy</tt> and the entry
                <tt>happ*</tt>. That entry matches <i>happy</i> and <i>happiness</i>.</p>
                """,
                List.of(),
                List.of(port("Dictionary", "One row for each entry and category, for Category Scorer.")),
                List.of("dic", "dicx", "lexicon", "word list", "sentiment"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return DictionaryReaderParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OperationModel<DictionaryReaderParameters> {

        Model() {
            super(DictionaryReaderParameters.class, 0, 1);
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            String path = parameters().location().getPath();
            if (path == null || path.isBlank()) {
                throw new InputException("No file is chosen. Choose a dictionary in the dialog.");
            }
            language();
            TextFile.encoding(parameters().encoding);
            return new DataTableSpec[] {Cells.spec(DictionaryTable.COLUMNS)};
        }

        private @Nullable Language language() {
            String language = parameters().language;
            return language.isBlank() ? null : Language.require(language, Option.LANGUAGE);
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) throws IOException {
            FSLocation location = parameters().location();
            try (FSPathProviderFactory files = FSPathProviderFactory.newFactory(Optional.empty(), location);
                    FSPathProvider provider = files.create(location)) {
                Path path = provider.getPath();
                var file = new TextFile(
                        location.getPath(), () -> Files.newInputStream(path), TextFile.encoding(parameters().encoding));
                var origin = new Origin(DictionaryFile.nameOf(String.valueOf(path.getFileName())), language());
                Dictionary dictionary = DictionaryFile.read(file, origin, execution::warn);
                execution.context().setProgress(0.5);
                return new BufferedDataTable[] {execution.write(DictionaryTable.of(dictionary))};
            }
        }
    }
}
