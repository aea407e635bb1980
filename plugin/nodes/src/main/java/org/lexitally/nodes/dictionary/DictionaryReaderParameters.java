package org.lexitally.nodes.dictionary;

import java.util.List;
import java.util.stream.Stream;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.array.ArrayWidget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.formats.DictionaryFile;
import org.lexitally.engine.formats.Format;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.nodes.bridge.Titles;

/** All but the files' own settings apply to every file. */
final class DictionaryReaderParameters extends FileParameters {
    private static final String BY_NAME = " Give names or numbers, with commas between them.";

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

    @Widget(
            title = "More files",
            description =
                    "Further files, each with its own language. Categories with the same path share a column of scores.")
    @ArrayWidget(addButtonText = "Add a file", elementTitle = "Further file")
    @Migrate(loadDefaultIfAbsent = true)
    FileParameters[] moreFiles = {};

    @Widget(title = Titles.FORMAT, description = "The format of the files.")
    @Migrate(loadDefaultIfAbsent = true)
    FormatChoice format = FormatChoice.AUTO;

    @Migrate(loadDefaultIfAbsent = true)
    LayoutParameters table = new LayoutParameters();

    @Advanced
    @Widget(
            title = Titles.SEPARATOR,
            description =
                    "What stands between a table's cells: one character, or <i>tab</i>, <i>space</i> or <i>none</i>.")
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String separator = "";

    @Widget(title = Titles.ENTRY_COLUMNS, description = EntryParameters.ENTRIES + BY_NAME)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String entryColumns = "";

    @Widget(title = Titles.CATEGORY_COLUMNS, description = EntryParameters.CATEGORIES + BY_NAME)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String categoryColumns = "";

    @Widget(title = Titles.WEIGHT_COLUMNS, description = EntryParameters.WEIGHTS + BY_NAME)
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String weightColumns = "";

    @Migrate(loadDefaultIfAbsent = true)
    EntryParameters entries = new EntryParameters();

    @Advanced
    @Widget(
            title = Titles.KEEP_UNDECLARED,
            description =
                    "Where an entry of a .dic file has a number that the header lacks, makes a category such as <i>undeclared 17</i>, and does not stop.")
    @Migrate(loadDefaultIfAbsent = true)
    boolean keepUndeclared;

    List<FileParameters> files() {
        return Stream.concat(Stream.of(this), Stream.of(moreFiles)).toList();
    }

    DictionaryFile.Options options(String names) {
        Reading.Mapping mapping = table.mapping(
                Reading.names(entryColumns), Reading.names(categoryColumns), Reading.names(weightColumns));
        return new DictionaryFile.Options(
                Format.valueOf(format.name()), separator, keepUndeclared, entries.reading(mapping, names));
    }
}
