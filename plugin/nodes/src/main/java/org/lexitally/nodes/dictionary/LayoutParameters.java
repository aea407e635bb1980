package org.lexitally.nodes.dictionary;

import java.util.List;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.sheet.SheetLayout;
import org.lexitally.nodes.bridge.Titles;

/** Where a table has its parts. The enums here are what workflows store, and have the names of the engine's. */
final class LayoutParameters implements NodeParameters {
    enum LayoutChoice {
        @Label(value = "Automatic", description = "Worked out from the header and the cells.")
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
        LIST
    }

    @Widget(title = Titles.LAYOUT, description = "How a table holds the dictionary.")
    LayoutChoice layout = LayoutChoice.AUTO;

    @Advanced
    @Widget(title = "Header", description = "Whether a row names the columns. Titles above it are left out.")
    @ValueSwitchWidget
    EntryParameters.Answer header = EntryParameters.Answer.AUTO;

    Reading.Mapping mapping(List<String> entries, List<String> categories, List<String> weights) {
        return new Reading.Mapping(SheetLayout.valueOf(layout.name()), header.choice(), entries, categories, weights);
    }
}
