package org.lexitally.nodes.text;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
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
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.scoring.Profile;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Guess;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.text.SocialMedia;
import org.lexitally.engine.text.TextInput;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.Titles;

/** The settings of every node that reads texts. The enums are what workflows store, and have the names of the engine's. */
public class TextParameters implements Parameters {
    enum LanguageSource {
        @Label(value = "Column", description = "Each row has its own language.")
        COLUMN,
        @Label(value = "Same for all rows", description = "You name one language.")
        FIXED
    }

    enum ProfileChoice {
        @Label(
                value = "Standard",
                description =
                        "WC never depends on the dictionary. A hyphenated word, a number and a URL are one word each, as in LIWC-22.")
        STANDARD,
        @Label(
                value = "LIWC2015",
                description =
                        "For continuing a study that used LIWC2015. Hyphens split words, a match of several words is one word in WC, an entry with a wildcard beats an exact one, and the columns have LIWC2015's names.")
        LIWC2015
    }

    enum UseChoice {
        @Label(value = "Keep", description = "They count as words.")
        KEEP,
        @Label(value = "Drop", description = "They count nowhere, not in WC either.")
        DROP
    }

    enum HashtagChoice {
        @Label(
                value = "Keep",
                description = "<i>#joy</i> is one word, which the entries <i>#joy</i> and <i>joy</i> match.")
        KEEP,
        @Label(value = "Drop", description = "They count nowhere, not in WC either.")
        DROP,
        @Label(
                value = "Read as words",
                description =
                        "<i>#NoMoreWar</i> and <i>#no_more_war</i> are three words. An entry that starts with # no longer matches.")
        WORDS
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
    @ValueProvider(Source.class)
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

    @Advanced
    @Widget(title = "Profile", description = "The rules by which words are counted.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    ProfileChoice profile = ProfileChoice.STANDARD;

    @Advanced
    @Widget(title = "Links", description = "URLs and e-mail addresses in the texts.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    UseChoice links = UseChoice.KEEP;

    @Advanced
    @Widget(
            title = "Mentions",
            description =
                    "Names such as <i>@joy</i>. In the standard profile, the entry <i>joy</i> does not match one.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    UseChoice mentions = UseChoice.KEEP;

    @Advanced
    @Widget(title = "Hashtags", description = "Tags such as <i>#joy</i>.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    HashtagChoice hashtags = HashtagChoice.KEEP;

    @Override
    public void guess(Columns input, Consumer<String> doubts) {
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

    public final Profile profile() {
        return Profile.valueOf(profile.name());
    }

    /** For an operation with no dictionary. A scorer makes its own from {@link #textOptions} and {@link #profile}. */
    public final TextInput input(Columns texts) {
        return new TextInput(texts, textOptions(), profile().splitting());
    }

    public final TextInput.Options textOptions() {
        return new TextInput.Options(
                GuessedColumn.chosen(textColumn),
                languageSource == LanguageSource.COLUMN ? GuessedColumn.chosen(languageColumn) : null,
                language,
                ignoreAccents,
                new SocialMedia(
                        SocialMedia.Use.valueOf(links.name()),
                        SocialMedia.Use.valueOf(mentions.name()),
                        SocialMedia.Hashtags.valueOf(hashtags.name())));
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

    /** Shows in the dialog what {@link #guess} does, for settings that were saved before the columns were known. */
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
            var guessed = new TextParameters();
            guessed.languageSource = saved.get();
            guessed.textColumn = GuessedColumn.chosen(text.get());
            guessed.languageColumn = GuessedColumn.chosen(languages.get());
            input.getInTableSpec(0).ifPresent(table -> guessed.guess(Cells.columns(table), doubt -> {}));
            return guessed.languageSource;
        }
    }

    static final class FromColumn implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return dialog.getEnum(Source.class).isOneOf(LanguageSource.COLUMN);
        }
    }
}
