package org.lexitally.nodes.themes;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.score.themes.MeaningExtractor;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.text.CategoryParameters;
import org.lexitally.nodes.text.LanguageChoices;
import org.lexitally.nodes.text.TextParameters;

/** The built-in stop words are always dropped, since themes are made of content words. */
final class MeaningExtractorParameters extends TextParameters {
    enum DetailChoice {
        @Label(value = "Loadings", description = "Each word's loading on each theme, with the word's forms.")
        LOADINGS,
        @Label(value = "Dictionary", description = "A category for each theme, for Category Scorer.")
        DICTIONARY,
        @Label(value = "Variance", description = "Each component's eigenvalue, and the variance that it explains.")
        VARIANCE
    }

    @Widget(
            title = "Only language",
            description =
                    "Where the column has several languages: the one whose texts are analysed. The other texts get"
                            + " no scores.")
    @ChoicesProvider(OnlyLanguage.class)
    @ValueReference(OnlyLanguage.class)
    @Effect(predicate = FromColumn.class, type = Effect.EffectType.SHOW)
    String onlyLanguage = "";

    @Widget(
            title = "Number of themes",
            description =
                    "With 0, parallel analysis keeps each component that is stronger than unrelated words would give."
                            + " A large corpus has many of those, so look at the scree plot too.")
    int themes;

    @Widget(
            title = "Number of words",
            description =
                    "At most so many of the commonest words are analysed, up to 1,000. With 0, it is one for every"
                            + " five texts, from 10 to 200.")
    int words;

    @Widget(
            title = "Minimum percentage of texts",
            description = "A word in fewer of the texts is left out, as is one in fewer than five texts.")
    double minPercent = 1;

    @Widget(
            title = "Minimum loading",
            description = "From this loading on, a word is listed for its theme in the dictionary and in the view. It"
                    + " changes no score.")
    double minLoading = 0.3;

    @Widget(title = "First table", description = "What the port Themes gives.")
    @ValueSwitchWidget
    DetailChoice detail = DetailChoice.LOADINGS;

    @Advanced
    @Widget(title = "Prefix", description = CategoryParameters.PREFIX_HELP)
    String prefix = "";

    ImageParameters image = new ImageParameters();

    @Override
    public Settings complete(Settings fields) {
        Settings settings = super.complete(fields);
        return settings.get(TextSettings.LANGUAGE_COLUMN).isEmpty()
                ? settings.with(MeaningExtractor.ONLY_LANGUAGE, "")
                : settings;
    }

    static final class OnlyLanguage extends LanguageChoices {
        OnlyLanguage() {
            super("Not given");
        }
    }
}
