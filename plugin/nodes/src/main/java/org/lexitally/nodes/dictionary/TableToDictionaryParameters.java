package org.lexitally.nodes.dictionary;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.message.TextMessage;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.text.Language;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.Titles;

final class TableToDictionaryParameters implements Parameters {
    private static final String NONE_CHOSEN = " With none chosen, they are worked out.";

    @Widget(
            title = Titles.LANGUAGE,
            description =
                    "The language of the entries, as a tag or a name. Left empty, the entries serve texts in every language, unless the table gives their language. Of a table with a column for each language, this picks one.")
    @TextInputWidget(placeholder = "Such as en, pt-BR or Dutch")
    String language = "";

    @Widget(
            title = "Dictionary name",
            description = "Tells this dictionary from others, if you concatenate several for one language.")
    String name = "";

    @TextMessage(Automatic.class)
    @Nullable
    Void automatic;

    LayoutParameters table = new LayoutParameters();

    @Widget(title = Titles.ENTRY_COLUMNS, description = EntryParameters.ENTRIES + NONE_CHOSEN)
    @ChoicesProvider(ColumnChoices.Labels.class)
    String[] entryColumns = {};

    @Widget(title = Titles.CATEGORY_COLUMNS, description = EntryParameters.CATEGORIES + NONE_CHOSEN)
    @ChoicesProvider(ColumnChoices.Labels.class)
    String[] categoryColumns = {};

    @Widget(title = Titles.WEIGHT_COLUMNS, description = EntryParameters.WEIGHTS + NONE_CHOSEN)
    @ChoicesProvider(ColumnChoices.Labels.class)
    String[] weightColumns = {};

    @Advanced
    @Widget(title = "Category names", description = EntryParameters.CATEGORY_NAMES)
    @TextInputWidget(placeholder = "Automatic")
    String categoryNames = "";

    EntryParameters entries = new EntryParameters();

    static final class Automatic extends Notice {
        Automatic() {
            super(
                    "The columns are worked out",
                    "Choose them below only if the node asks you to, or picks the wrong ones.");
        }
    }

    Origin origin() {
        return new Origin(name.strip(), language.isBlank() ? null : Language.require(language, Option.LANGUAGE));
    }

    Reading reading() {
        return entries.reading(
                table.mapping(List.of(entryColumns), List.of(categoryColumns), List.of(weightColumns)), categoryNames);
    }
}
