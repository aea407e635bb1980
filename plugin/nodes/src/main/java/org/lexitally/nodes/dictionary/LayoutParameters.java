package org.lexitally.nodes.dictionary;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.table.Option;
import org.lexitally.nodes.bridge.Titles;

/** Where a table has its parts. The enums here are what workflows store, and have the names of the engine's. */
final class LayoutParameters implements NodeParameters {
    enum LayoutChoice {
        @Label(
                value = "Automatic",
                description = "Where the header or the cells make it evident. Otherwise the node asks.")
        AUTO,
        @Label(
                value = Titles.LONG_LAYOUT,
                description =
                        "Columns of entries and categories, and maybe weights. The entries may stand in one column for each language.")
        LONG,
        @Label(
                value = Titles.WIDE_LAYOUT,
                description = "A column of entries, or one for each language. The other cells are marks or weights.")
        WIDE,
        @Label(value = Titles.LINES_LAYOUT, description = "A category, and then its entries.")
        LINES,
        @Label(value = Titles.COLUMNS_LAYOUT, description = "A category, and under it its entries.")
        COLUMNS,
        @Label(value = Titles.LIST_LAYOUT, description = "Every cell is an entry of one category.")
        LIST,
        @Label(
                value = Titles.HEADINGS_LAYOUT,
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
        @Label(value = Titles.TWO_HEADERS, description = "The first row names groups of the columns in the second.")
        TWO
    }

    static final class Chosen implements ParameterReference<LayoutParameters> {}

    @Widget(title = Titles.LAYOUT, description = "How a table holds the dictionary.")
    LayoutChoice layout = LayoutChoice.AUTO;

    @Widget(title = Titles.HEADER, description = "Whether a row names the columns. Titles above it are left out.")
    @ValueSwitchWidget
    HeaderChoice header = HeaderChoice.AUTO;

    @Advanced
    @Widget(
            title = Titles.SKIP_LINES,
            description =
                    "Titles and totals to leave out, by their numbers, as in <i>1-3,20</i>. <i>none</i> keeps all. A KNIME table's column names are line 0.")
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String skipLines = "";

    Reading reading() {
        return Reading.AUTO
                .with(Option.LAYOUT, layout)
                .with(Option.HEADER, header)
                .with(Option.SKIP_LINES, skipLines.strip());
    }
}
