package org.lexitally.nodes.dictionary;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.text.LanguageChoices;
import org.lexitally.nodes.text.TextParameters;

final class DictionaryTranslatorParameters extends TextParameters {
    @Widget(
            title = "Target column",
            description = "Names the sentence or document. Its translations share this value, and rows pair up by it.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Target.class)
    @ValueProvider(GuessedColumn.Target.class)
    String targetColumn = "";

    @Widget(
            title = "Source language",
            description = "The language to translate from. It can stay empty where the dictionary shows it.")
    @ChoicesProvider(SourceLanguage.class)
    @ValueReference(SourceLanguage.class)
    String sourceLanguage = "";

    @Widget(
            title = "New language",
            description = "The language to translate into. It can stay empty where the corpus has only two.")
    @ChoicesProvider(NewLanguage.class)
    @ValueReference(NewLanguage.class)
    String newLanguage = "";

    @Widget(
            title = "Lowest confidence",
            description = "The share of a word's uses that must translate the entries of a category. A lower value"
                    + " gives more entries, and more wrong ones.")
    double lowestConfidence = 0.25;

    @Widget(
            title = "Exact forms only",
            description = "Lists the words as the corpus has them, with no stems or wildcards. Such a dictionary misses"
                    + " other inflections, but suits programs that have no stemmer.")
    boolean exactForms;

    @Override
    protected boolean comparesLanguages() {
        return true;
    }

    static final class SourceLanguage extends LanguageChoices {
        SourceLanguage() {
            super("That of the dictionary");
        }
    }

    static final class NewLanguage extends LanguageChoices {
        NewLanguage() {
            super("The other one of the corpus");
        }
    }
}
