package org.lexitally.nodes.dictionary;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.dictionary.read.TableToDictionary;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.DialogFields;
import org.lexitally.nodes.bridge.NodeTable;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.text.LanguageChoices;

final class TableToDictionaryParameters implements Parameters {
    private static final String NONE_CHOSEN = " With none chosen, they have to be evident.";

    @Widget(
            title = "Language",
            description =
                    "The language of the entries. If none is given, the entries serve texts in every language, unless the table gives their language. Of a table with a column for each language, this picks one.")
    @ChoicesProvider(LanguageChoices.Main.class)
    @ValueReference(LanguageChoices.Main.class)
    String language = "";

    @Advanced
    @Widget(title = LanguageChoices.ANOTHER, description = LanguageChoices.ANOTHER_HELP)
    @ValueReference(LanguageChoices.Another.class)
    @Persistor(LanguageChoices.Another.class)
    String anotherLanguage = "";

    @Widget(
            title = "Dictionary name",
            description = "Tells this dictionary from others, if you concatenate several for one language.")
    @ValueReference(NameField.class)
    String name = "";

    @TextMessage(TablePreview.class)
    @Nullable
    Void preview;

    @ValueReference(LayoutParameters.Chosen.class)
    LayoutParameters table = new LayoutParameters();

    @Widget(title = "Entry columns", description = EntryParameters.ENTRIES + NONE_CHOSEN)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @TwinlistWidget
    @ValueReference(EntryColumnsField.class)
    String[] entryColumns = {};

    @Widget(title = "Category columns", description = EntryParameters.CATEGORIES + NONE_CHOSEN)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @TwinlistWidget
    @ValueReference(CategoryColumnsField.class)
    String[] categoryColumns = {};

    @Widget(title = "Weight columns", description = EntryParameters.WEIGHTS + NONE_CHOSEN)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @TwinlistWidget
    @ValueReference(WeightColumnsField.class)
    String[] weightColumns = {};

    @Widget(title = "Further category columns", description = EntryParameters.FURTHER)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @TwinlistWidget
    @Migrate(loadDefaultIfAbsent = true)
    @ValueReference(FurtherCategoriesField.class)
    String[] furtherCategories = {};

    @Advanced
    @Widget(title = "Category names", description = EntryParameters.CATEGORY_NAMES)
    @TextInputWidget(placeholder = "Automatic")
    @ValueReference(CategoryNamesField.class)
    String categoryNames = "";

    @ValueReference(EntryParameters.Chosen.class)
    EntryParameters entries = new EntryParameters();

    static final class NameField implements ParameterReference<String> {}

    static final class EntryColumnsField implements ParameterReference<String[]> {}

    static final class CategoryColumnsField implements ParameterReference<String[]> {}

    static final class WeightColumnsField implements ParameterReference<String[]> {}

    static final class FurtherCategoriesField implements ParameterReference<String[]> {}

    static final class CategoryNamesField implements ParameterReference<String> {}

    static final class TablePreview extends DictionaryPreview<TableToDictionaryParameters> {
        /** A dialog would take too long to follow its settings on a longer table. */
        private static final int MOST_ROWS = 200_000;

        TablePreview() {
            super(
                    TableToDictionaryParameters::new,
                    "Run the node before this one. The categories and entries of a table of up to 200,000 rows then show here.");
        }

        @Override
        Optional<Run> prepare(TableToDictionaryParameters typed, NodeParametersInput input) {
            return input.getInTable(0)
                    .filter(rows -> rows.size() <= MOST_ROWS)
                    .map(rows -> Run.of(TableToDictionary.OPERATION)
                            .with(TableToDictionary.TABLE, NodeTable.of(rows))
                            .with(new DialogFields(typed).settings(TableToDictionary.OPERATION)));
        }
    }
}
