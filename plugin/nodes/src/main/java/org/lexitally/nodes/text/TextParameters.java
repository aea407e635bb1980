package org.lexitally.nodes.text;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of every node that splits texts into words. The enums are what workflows store, and have the names of the engine's. */
public class TextParameters extends TextColumnParameters {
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

    @Widget(
            title = "Language",
            description =
                    "It decides how words are split, and which entries apply. If none is given, it is the dictionary's only language, or else the general rules"
                            + " for words apply. Where one is needed, the node takes the language that nearly all of the first texts show.")
    @ChoicesProvider(LanguageChoices.Main.class)
    @ValueReference(LanguageChoices.Main.class)
    @Effect(predicate = ForAllRows.class, type = Effect.EffectType.SHOW)
    String language = "";

    @Advanced
    @Widget(title = LanguageChoices.ANOTHER, description = LanguageChoices.ANOTHER_HELP)
    @ValueReference(LanguageChoices.Another.class)
    @Persistor(LanguageChoices.Another.class)
    String anotherLanguage = "";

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
}
