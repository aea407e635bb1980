package org.lexitally.nodes.dictionary;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileReaderWidget;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileSelection;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.array.ArrayWidget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.message.TextMessage;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.ops.dictionary.read.DictionaryReader;
import org.lexitally.nodes.bridge.DialogFields;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.text.LanguageChoices;

/** All but the files' own settings apply to every file. */
final class DictionaryReaderParameters implements Parameters {
    private static final String BY_NAME =
            " Give names or numbers, with commas between them. <i>2-</i> is the second and all after it.";

    enum FormatChoice {
        @Label(value = "Automatic", description = "Told from the content.")
        AUTO,
        @Label(value = "LIWC .dic", description = "Categories between two % lines.")
        DIC,
        @Label(value = "WordStat .cat", description = "Categories and entries, nested by indentation.")
        CAT,
        @Label(value = "Yoshikoder .ykd, Lexicoder .lcd", description = "XML.")
        XML,
        @Label(value = "Lexicoder .lc3", description = "A line such as <i>+joy</i> above each category.")
        LC3,
        @Label(value = "YAML", description = "Nested categories, as quanteda has them.")
        YAML,
        @Label(value = "JSON", description = "Words with scores, nested categories, or records.")
        JSON,
        @Label(value = "Table, word list or LIWC .dicx", description = "Text with any usual separator.")
        TABLE
    }

    @Widget(title = "File", description = FileParameters.FILE)
    @FileReaderWidget
    @Persistor(FilePersistor.class)
    @ValueReference(FileField.class)
    FileSelection file = new FileSelection();

    @Widget(title = "Language", description = FileParameters.LANGUAGE)
    @ChoicesProvider(LanguageChoices.Main.class)
    @ValueReference(LanguageChoices.Main.class)
    String language = "";

    @Advanced
    @Widget(title = LanguageChoices.ANOTHER, description = LanguageChoices.ANOTHER_HELP)
    @ValueReference(LanguageChoices.Another.class)
    @Persistor(LanguageChoices.Another.class)
    String anotherLanguage = "";

    @Advanced
    @Widget(title = "Encoding", description = FileParameters.ENCODING)
    @ValueReference(EncodingField.class)
    String encoding = "UTF-8";

    @Advanced
    @Widget(title = "Category names", description = EntryParameters.CATEGORY_NAMES)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(CategoryNamesField.class)
    String categoryNames = "";

    @Widget(
            title = "More files",
            description =
                    "Further files, each with its own language. Categories with the same path share a column of scores.")
    @ArrayWidget(addButtonText = "Add a file", elementTitle = "Further file")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(MoreFilesField.class)
    FileParameters[] moreFiles = {};

    @TextMessage(FilePreview.class)
    @Nullable
    Void preview;

    @Widget(title = "Format", description = "The format of the files.")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(FormatField.class)
    FormatChoice format = FormatChoice.AUTO;

    @Widget(
            title = "Sheets",
            description =
                    "The sheets of an Excel workbook, by name or number, with commas between them. Of several, each names the category or the language of its entries.")
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(SheetsField.class)
    String sheets = "";

    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(LayoutParameters.Chosen.class)
    LayoutParameters table = new LayoutParameters();

    @Advanced
    @Widget(
            title = "Separator",
            description =
                    "What stands between a table's cells: one character, or <i>tab</i>, <i>space</i>, <i>last-space</i> or <i>none</i>.")
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(SeparatorField.class)
    String separator = "";

    @Advanced
    @Widget(title = "Comment sign", description = "What opens a line of comment, such as <i>!</i>, or <i>none</i>.")
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(CommentSignField.class)
    String commentSign = "";

    @Widget(title = "Entry columns", description = EntryParameters.ENTRIES + BY_NAME)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(EntryColumnsField.class)
    String entryColumns = "";

    @Widget(title = "Category columns", description = EntryParameters.CATEGORIES + BY_NAME)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(CategoryColumnsField.class)
    String categoryColumns = "";

    @Widget(title = "Weight columns", description = EntryParameters.WEIGHTS + BY_NAME)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(WeightColumnsField.class)
    String weightColumns = "";

    @Widget(title = "Further category columns", description = EntryParameters.FURTHER + BY_NAME)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(FurtherCategoriesField.class)
    String furtherCategories = "";

    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(EntryParameters.Chosen.class)
    EntryParameters entries = new EntryParameters();

    @Advanced
    @Widget(
            title = "Keep undeclared categories",
            description =
                    "Where an entry of a .dic file has a number that the header lacks, makes a category such as <i>undeclared 17</i>, and does not stop.")
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(KeepUndeclaredField.class)
    boolean keepUndeclared;

    static final class FileField implements ParameterReference<FileSelection> {}

    static final class EncodingField implements ParameterReference<String> {}

    static final class CategoryNamesField implements ParameterReference<String> {}

    static final class MoreFilesField implements ParameterReference<FileParameters[]> {}

    static final class FormatField implements ParameterReference<FormatChoice> {}

    static final class SheetsField implements ParameterReference<String> {}

    static final class SeparatorField implements ParameterReference<String> {}

    static final class CommentSignField implements ParameterReference<String> {}

    static final class EntryColumnsField implements ParameterReference<String> {}

    static final class CategoryColumnsField implements ParameterReference<String> {}

    static final class WeightColumnsField implements ParameterReference<String> {}

    static final class FurtherCategoriesField implements ParameterReference<String> {}

    static final class KeepUndeclaredField implements ParameterReference<Boolean> {}

    static final class FilePreview extends DictionaryPreview<DictionaryReaderParameters> {
        /** A dialog would take too long to follow its settings on a larger file. */
        private static final int MOST_BYTES = 20_000_000;

        FilePreview() {
            super(
                    DictionaryReaderParameters::new,
                    "Choose a file of up to 20 MB, and its categories and entries show here.");
        }

        @Override
        Optional<Run> prepare(DictionaryReaderParameters typed, NodeParametersInput input) throws IOException {
            if (!typed.hasFilesOfAtMost(MOST_BYTES)) {
                return Optional.empty();
            }
            Settings fields = new DialogFields(typed).settings(DictionaryReader.OPERATION);
            return Optional.of(Run.of(DictionaryReader.OPERATION).with(typed.withFiles(fields)));
        }
    }

    List<FSLocation> locations() {
        return Stream.concat(Stream.of(file), Stream.of(moreFiles).map(more -> more.file))
                .map(FileSelection::getFSLocation)
                .toList();
    }

    /** Whether each file is chosen, and none is larger. One that is missing is left for the reader to report. */
    boolean hasFilesOfAtMost(long bytes) throws IOException {
        try (var locations = new Locations()) {
            for (FSLocation location : locations()) {
                if (Objects.toString(location.getPath(), "").isBlank()) {
                    return false;
                }
                Path path = locations.open(location);
                if (Files.exists(path) && Files.size(path) > bytes) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The fields give the first file's settings. Each further file overrules those with its own. */
    Settings withFiles(Settings fields) {
        List<DictionaryReader.Source> files = new ArrayList<>(List.of(FileParameters.source(file, Settings.DEFAULTS)));
        Stream.of(moreFiles).map(FileParameters::source).forEach(files::add);
        return fields.with(DictionaryReader.FILES, files);
    }

    @Override
    public void dropped(URL location) {
        file = new FileSelection(Locations.of(location));
    }

    @Override
    public Settings complete(Settings fields) {
        return fields.with(ReadingSettings.COMMENT_SIGN, commentSign.strip());
    }
}
