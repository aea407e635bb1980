package org.lexitally.nodes.text;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

/** Where a table has its texts and their languages. A subclass adds the language that serves all rows. */
public class TextColumnParameters implements Parameters {
    enum LanguageSource {
        @Label(value = "Column", description = "Each row has its own language.")
        COLUMN,
        @Label(value = "Same for all rows", description = "You name one language.")
        FIXED
    }

    @Widget(title = "Text column", description = "The string column that holds the texts.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @ValueReference(TextColumn.class)
    @ValueProvider(TextColumn.class)
    String textColumn = "";

    @Widget(
            title = "Language from",
            description = "Where the language of the texts is given. Language Detector can make a column of them.")
    @ValueSwitchWidget
    @Effect(predicate = OffersSource.class, type = Effect.EffectType.SHOW)
    @ValueReference(Source.class)
    @ValueProvider(Source.class)
    LanguageSource languageSource = LanguageSource.COLUMN;

    @Widget(
            title = "Language column",
            description =
                    "Holds tags or names, in any case: <i>pt-BR</i>, <i>por</i>, <i>Portuguese</i>, <i>Português</i>.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @Effect(predicate = FromColumn.class, type = Effect.EffectType.SHOW)
    @ValueReference(LanguageColumn.class)
    @ValueProvider(LanguageColumn.class)
    String languageColumn = "";

    @Override
    public void afterGuess(Settings given) {
        languageSource = comparesLanguages()
                ? LanguageSource.COLUMN
                : Source.afterGuess(languageSource, given.get(TextSettings.TEXT_COLUMN), textColumn, languageColumn);
    }

    @Override
    public Settings complete(Settings fields) {
        if (findsLanguage() || languageSource == LanguageSource.FIXED) {
            return fields.with(TextSettings.LANGUAGE_COLUMN, "");
        }
        // An empty name would mean none. A blank one is refused, after any mistake about the texts themselves.
        String column = fields.has(TextSettings.LANGUAGE_COLUMN) ? languageColumn : " ";
        return fields.with(TextSettings.LANGUAGE, "").with(TextSettings.LANGUAGE_COLUMN, column);
    }

    /** Whether the node finds the language itself, so that the fields that give one have no effect. */
    protected boolean findsLanguage() {
        return false;
    }

    /** Whether the node pairs texts by a target column. Its dialog then offers no language for all rows. */
    protected boolean comparesLanguages() {
        return false;
    }

    static final class TextColumn extends GuessedColumn {
        TextColumn() {
            super(TextSettings.TEXT_COLUMN);
        }
    }

    static final class LanguageColumn extends GuessedColumn {
        LanguageColumn() {
            super(columns -> Guess.languageOf(Guess.text(columns).orElse(""), columns));
        }
    }

    /** Shows in the dialog what {@link #afterGuess} does, for settings that were saved before the columns were known. */
    static final class Source implements ParameterReference<LanguageSource>, StateProvider<LanguageSource> {
        private Supplier<LanguageSource> saved = () -> LanguageSource.COLUMN;
        private Supplier<@Nullable String> text = () -> null;
        private Supplier<@Nullable String> languages = () -> null;

        @Override
        public void init(StateProviderInitializer initializer) {
            initializer.computeBeforeOpenDialog();
            saved = initializer.getValueSupplier(Source.class);
            text = initializer.getValueSupplier(TextColumn.class);
            languages = initializer.getValueSupplier(LanguageColumn.class);
        }

        @Override
        public LanguageSource computeState(NodeParametersInput input) {
            Columns columns = GuessedColumn.firstInput(input);
            return afterGuess(
                    saved.get(),
                    text.get(),
                    new TextColumn().fill(text.get(), columns),
                    new LanguageColumn().fill(languages.get(), columns));
        }

        /** A new node whose table has texts but no column of languages takes one language for all rows. */
        static LanguageSource afterGuess(
                LanguageSource source, @Nullable String chosenText, @Nullable String text, @Nullable String languages) {
            boolean guessed = GuessedColumn.chosen(chosenText).isEmpty()
                    && !GuessedColumn.chosen(text).isEmpty();
            return guessed && GuessedColumn.chosen(languages).isEmpty() ? LanguageSource.FIXED : source;
        }
    }

    /** Whether the dialog pairs texts with their translations, and so always needs a column of languages. */
    private static boolean isParallel(EffectPredicateProvider.PredicateInitializer dialog) {
        return !dialog.isMissing(GuessedColumn.Target.class);
    }

    /** Whether each row has its own language. */
    public static final class FromColumn extends WhenChosen<LanguageSource> {
        public FromColumn() {
            super(Source.class, LanguageSource.COLUMN);
        }

        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return isParallel(dialog)
                    ? dialog.getConstant(input -> true)
                    : super.init(dialog).and(new OffersSource().init(dialog));
        }
    }

    static final class ForAllRows extends WhenChosen<LanguageSource> {
        ForAllRows() {
            super(Source.class, LanguageSource.FIXED);
        }

        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return super.init(dialog).and(new OffersSource().init(dialog));
        }
    }

    /** Only the scorers' dialogs have the switch that this follows. */
    static final class OffersSource extends WhenChosen<ScoreTableParameters.LanguageChoice> {
        OffersSource() {
            super(ScoreTableParameters.ChosenLanguage.class, ScoreTableParameters.LanguageChoice.GIVEN);
        }

        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            boolean offered = !isParallel(dialog);
            return dialog.isMissing(ScoreTableParameters.ChosenLanguage.class)
                    ? dialog.getConstant(input -> offered)
                    : super.init(dialog);
        }
    }
}
