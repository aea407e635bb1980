package org.lexitally.nodes.dictionary;

import java.util.function.Function;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileReaderWidget;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileSelection;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.formats.DictionaryFile;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.text.Language;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.Titles;

/** One dictionary file. The reader has these settings for its first file, and again for each further one. */
class FileParameters implements Parameters {
    @Widget(
            title = "File",
            description =
                    "A dictionary or lexicon in any format. Keep it in the workflow's data area and choose it there, and it travels with the workflow.")
    @FileReaderWidget
    @Persistor(FilePersistor.class)
    FileSelection file = new FileSelection();

    @Widget(
            title = Titles.LANGUAGE,
            description =
                    "The language of the entries, as a tag (<i>pt-BR</i>) or a name (<i>Dutch</i>). Left empty, the entries serve texts in every language. A Language column in the file goes first. Of a file with a column for each language, this picks one.")
    @TextInputWidget(placeholder = "Such as en, pt-BR or Dutch")
    String language = "";

    @Advanced
    @Widget(
            title = Titles.ENCODING,
            description =
                    "Applies unless the file has a byte order mark. Older Windows files are often <i>windows-1252</i>, or <i>windows-1250</i> for Romanian.")
    String encoding = "UTF-8";

    @Advanced
    @Widget(title = "Category names", description = EntryParameters.CATEGORY_NAMES)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String categoryNames = "";

    /** Checks the settings, and reads nothing yet. */
    final DictionaryFile file(TextFile.Opener opener, Function<String, DictionaryFile.Options> options) {
        return new DictionaryFile(
                new TextFile(Locations.name(file.getFSLocation()), opener, TextFile.encoding(encoding)),
                language.isBlank() ? null : Language.require(language, Option.LANGUAGE),
                options.apply(categoryNames));
    }
}
