package org.lexitally.nodes.dictionary;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.sheet.Choice;
import org.lexitally.engine.sheet.Reading;

/** How a source's entries are to be taken. */
final class EntryParameters implements NodeParameters {
    static final String ENTRIES =
            "The columns that hold entries. One that is named after a language gives its entries that language.";
    static final String CATEGORIES = "The column that holds categories. Several are a hierarchy, from the top down.";
    static final String WEIGHTS = "The column of weights. In a wide table, each of these is a category.";
    static final String CATEGORY_NAMES =
            "For a word list, or for scores that have no name, with commas between several. Left empty, a list is named after its dictionary, and scores are <i>score</i>.";

    enum Answer {
        @Label(value = "Automatic", description = "Worked out from the content.")
        AUTO,
        @Label(value = "Yes", description = "Always.")
        YES,
        @Label(value = "No", description = "Never.")
        NO;

        Choice choice() {
            return Choice.valueOf(name());
        }
    }

    @Advanced
    @Widget(
            title = "Stars are wildcards",
            description =
                    "They are in dictionary formats and typed tables (<i>happ*</i>), and not in published lexicons (<i>f**k</i>).")
    @ValueSwitchWidget
    Answer wildcards = Answer.AUTO;

    @Advanced
    @Widget(
            title = "Cells list several entries",
            description =
                    "Whether <i>Sorge*, Angst</i> is two entries. It is, except where a large lexicon has only a few such cells.")
    @ValueSwitchWidget
    Answer lists = Answer.AUTO;

    @Advanced
    @Widget(
            title = "Entries are stems",
            description =
                    "Stems such as <i>anxieti</i> are compared with the texts after stemming those in their language.")
    @ValueSwitchWidget
    Answer stems = Answer.AUTO;

    @Advanced
    @Widget(title = "Ignore weights", description = "Counts each match as 1.")
    boolean ignoreWeights;

    Reading reading(Reading.Mapping mapping, String categoryNames) {
        return new Reading(
                mapping,
                Reading.names(categoryNames),
                wildcards.choice(),
                lists.choice(),
                stems.choice(),
                ignoreWeights);
    }
}
