package org.lexitally.nodes.dictionary;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.nodes.bridge.Parameters;

/** Where a table has its parts. The enums here are what workflows store, and have the names of the engine's. */
final class LayoutParameters implements Parameters {
    enum LayoutChoice {
        @Label(
                value = "Automatic",
                description = "Where the header or the cells make it evident. Otherwise the node asks.")
        AUTO,
        @Label(
                value = "Long: a row for each entry and category",
                description =
                        "Columns of entries and categories, and maybe weights. The entries may stand in one column for each language.")
        LONG,
        @Label(
                value = "Wide: a column of marks for each category",
                description = "A column of entries, or one for each language. The other cells are marks or weights.")
        WIDE,
        @Label(value = "One category a line", description = "A category, and then its entries.")
        LINES,
        @Label(value = "One category a column", description = "A category, and under it its entries.")
        COLUMNS,
        @Label(value = "Word list", description = "Every cell is an entry of one category.")
        LIST,
        @Label(
                value = "Headings between the entries",
                description =
                        "A heading opens a category, and its entries follow. The first heading shows what the others look like.")
        HEADINGS
    }

    enum HeaderChoice {
        @Label(value = "Automatic", description = "Where it is evident.")
        AUTO,
        @Label(value = "Yes", description = "The first row names the columns.")
        YES,
        @Label(value = "No", description = "The first row has entries.")
        NO,
        @Label(value = "Two rows", description = "The first row names groups of the columns in the second.")
        TWO
    }

    static final class Chosen implements ParameterReference<LayoutParameters> {}

    @Widget(title = "Layout", description = "How a table holds the dictionary.")
    LayoutChoice layout = LayoutChoice.AUTO;

    @Widget(title = "Header", description = "Whether a row names the columns. Titles above it are left out.")
    @ValueSwitchWidget
    HeaderChoice header = HeaderChoice.AUTO;

    @Advanced
    @Widget(
            title = "Lines to skip",
            description =
                    "Titles and totals to leave out, by their numbers, as in <i>1-3,20</i>. <i>none</i> keeps all. A KNIME table's column names are line 0.")
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String skipLines = "";

    @Override
    public Settings complete(Settings fields) {
        return fields.with(ReadingSettings.SKIP_LINES, skipLines.strip());
    }
}
