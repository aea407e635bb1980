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

/** How a source's entries are to be taken. */
final class EntryParameters implements Parameters {
    static final String ENTRIES =
            "The columns that hold entries. One that is named after a language gives its entries that language.";
    static final String CATEGORIES = "The column that holds categories. Several are a hierarchy, from the top down.";
    static final String WEIGHTS = "The column of weights. In a wide table, each of these is a category.";
    static final String FURTHER =
            "Columns that put an entry in more categories. Each names those, or has the marks or weights of one.";
    static final String CATEGORY_NAMES =
            "For a word list, or for scores that have no name, with commas between several. Left empty, a list is named after its dictionary, and scores are <i>score</i>.";

    enum Answer {
        @Label(value = "Automatic", description = "Where the content makes it evident. Otherwise the node asks.")
        AUTO,
        @Label(value = "Yes", description = "Always.")
        YES,
        @Label(value = "No", description = "Never.")
        NO
    }

    static final class Chosen implements ParameterReference<EntryParameters> {}

    @Widget(
            title = "Judge columns",
            description =
                    "The columns in which people marked each row yes or no, with commas between them, or <i>none</i>. Only the rows that most judges accept are read. Left empty, these are the columns called <i>Accept</i> or <i>Accept Ann</i>, and in a table of suggestions any column of marks.")
    @TextInputWidget(placeholder = "Automatic")
    @Migrate(loadDefaultIfAbsent = true)
    String judgeColumns = "";

    @Advanced
    @Widget(
            title = "Stars are wildcards",
            description =
                    "Whether a star stands for any letters, as in <i>happ*</i>, or for itself, as in <i>f**k</i>.")
    @ValueSwitchWidget
    Answer wildcards = Answer.AUTO;

    @Advanced
    @Widget(title = "Cells list several entries", description = "Whether <i>Sorge*, Angst</i> is two entries.")
    @ValueSwitchWidget
    Answer lists = Answer.AUTO;

    @Advanced
    @Widget(
            title = "Separators within cells",
            description =
                    "What separates the entries in a cell, such as <i>/</i> or <i>space</i>. Put spaces between several, as in <i>, ; and</i>.")
    @TextInputWidget(placeholder = "Commas, semicolons and bars")
    @Migrate(loadDefaultIfAbsent = true)
    String listSeparators = "";

    @Advanced
    @Widget(
            title = "Cells list several categories",
            description = "Whether <i>joy, trust</i> and <i>joy/trust</i> are two categories.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    Answer categoryLists = Answer.AUTO;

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

    @Override
    public Settings complete(Settings fields) {
        return fields.with(ReadingSettings.LIST_SEPARATORS, listSeparators.strip());
    }
}
