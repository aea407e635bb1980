package org.lexitally.nodes.text;

import java.util.List;
import java.util.function.Consumer;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Guess;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.text.TextInput;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.Titles;

/** The settings of every node that reads texts, and all of the Tokenizer's. */
class TextParameters implements Parameters {
    enum LanguageSource {
        @Label(value = "Column", description = "Each row has its own language.")
        COLUMN,
        @Label(value = "Same for all rows", description = "You name one language.")
        FIXED
    }

    @Widget(title = Titles.TEXT_COLUMN, description = "The string column that holds the texts.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @ValueReference(TextColumn.class)
    @ValueProvider(TextColumn.class)
    String textColumn = "";

    @Widget(
            title = "Language from",
            description =
                    "The language decides how words are split and folded, and which entries of a dictionary apply.")
    @ValueSwitchWidget
    @ValueReference(Source.class)
    LanguageSource languageSource = LanguageSource.COLUMN;

    @Widget(
            title = Titles.LANGUAGE_COLUMN,
            description =
                    "Holds tags or names, in any case: <i>pt-BR</i>, <i>por</i>, <i>Portuguese</i>, <i>Português</i>.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @Effect(predicate = FromColumn.class, type = Effect.EffectType.SHOW)
    @ValueReference(LanguageColumn.class)
    @ValueProvider(LanguageColumn.class)
    String languageColumn = "";

    @Widget(
            title = Titles.LANGUAGE,
            description = "A tag or a name. Left empty, it is the dictionary's only language, or else the general rules"
                    + " for words apply. A dictionary with several languages needs it.")
    @TextInputWidget(placeholder = "Such as en, pt-BR or Dutch")
    @Effect(predicate = FromColumn.class, type = Effect.EffectType.HIDE)
    String language = "";

    @Advanced
    @Widget(
            title = "Ignore accents",
            description = "Treats <i>cafe</i> and <i>café</i> as one word. It suits texts typed without accents, but"
                    + " also merges different words, such as Portuguese <i>e</i> (and) and <i>é</i> (is).")
    boolean ignoreAccents;

    @Override
    public final void guess(Columns input, Consumer<String> doubts) {
        if (!GuessedColumn.chosen(textColumn).isEmpty()) {
            return;
        }
        textColumn = new TextColumn().fill(textColumn, input);
        languageColumn = new LanguageColumn().fill(languageColumn, input);
        if (languageColumn.isEmpty() && !textColumn.isEmpty()) {
            languageSource = LanguageSource.FIXED;
        }
        List<String> candidates = Guess.textCandidates(input);
        if (candidates.size() > 1) {
            doubts.accept("Of " + Suggestion.list(candidates) + ", the text column was guessed to be \"" + textColumn
                    + "\". Confirm it in the dialog.");
        }
    }

    final TextInput.Options textOptions() {
        return new TextInput.Options(
                GuessedColumn.chosen(textColumn),
                languageSource == LanguageSource.COLUMN ? GuessedColumn.chosen(languageColumn) : null,
                language,
                ignoreAccents);
    }

    static final class TextColumn extends GuessedColumn {
        TextColumn() {
            super(Guess::text);
        }
    }

    static final class LanguageColumn extends GuessedColumn {
        LanguageColumn() {
            super(Guess::language);
        }
    }

    static final class Source implements ParameterReference<LanguageSource> {}

    static final class FromColumn implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return dialog.getEnum(Source.class).isOneOf(LanguageSource.COLUMN);
        }
    }
}
