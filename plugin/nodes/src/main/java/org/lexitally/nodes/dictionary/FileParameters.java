package org.lexitally.nodes.dictionary;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileReaderWidget;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileSelection;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.dictionary.read.DictionaryReader;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.text.LanguageChoices;

/**
 * One dictionary file. The reader repeats these fields for its first file, where each has a reference for the preview.
 * Inheriting them would give the fields of every further file those same references.
 */
final class FileParameters implements NodeParameters {
    static final String FILE =
            "A dictionary or lexicon in any format. Keep it in the workflow's data area and choose it there, and it travels with the workflow.";
    static final String LANGUAGE =
            "The language of the entries. If none is given, the entries serve texts in every language. A Language column in the file goes first. Of a file with a column for each language, this picks one.";
    static final String ENCODING =
            "Applies unless the file has a byte order mark. Older Windows files are often <i>windows-1252</i>, or <i>windows-1250</i> for Romanian.";

    @Widget(title = "File", description = FILE)
    @FileReaderWidget
    @Persistor(FilePersistor.class)
    FileSelection file = new FileSelection();

    @Widget(title = "Language", description = LANGUAGE)
    @ChoicesProvider(OwnLanguage.class)
    String language = "";

    @Advanced
    @Widget(title = "Encoding", description = ENCODING)
    String encoding = "UTF-8";

    @Advanced
    @Widget(title = "Category names", description = EntryParameters.CATEGORY_NAMES)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String categoryNames = "";

    DictionaryReader.Source source() {
        Settings own = Settings.DEFAULTS
                .with(DictionaryReader.LANGUAGE, language)
                .with(TextFile.ENCODING, encoding)
                .with(ReadingSettings.CATEGORY_NAMES, List.of(categoryNames.split(",", -1)));
        return source(file, own);
    }

    /** It opens nothing yet. */
    static DictionaryReader.Source source(FileSelection file, Settings own) {
        FSLocation location = file.getFSLocation();
        return new DictionaryReader.Source(Locations.name(location), () -> Locations.read(location), own);
    }

    static final class OwnLanguage extends LanguageChoices {
        OwnLanguage() {
            super("Not given");
        }

        /** One list serves all further files. KNIME never fills a list of its own for a file that was just added. */
        @Override
        protected Supplier<List<String>> savedValues(StateProviderInitializer dialog) {
            Supplier<FileParameters[]> files = dialog.getValueSupplier(DictionaryReaderParameters.MoreFilesField.class);
            return () -> Stream.of(files.get())
                    .map(more -> GuessedColumn.chosen(more.language))
                    .toList();
        }
    }
}
