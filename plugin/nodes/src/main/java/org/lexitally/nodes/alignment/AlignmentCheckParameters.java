package org.lexitally.nodes.alignment;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.lexitally.engine.ops.text.align.AlignmentCheck;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.statistics.ReferenceParameters;
import org.lexitally.nodes.text.LanguageChoices;

final class AlignmentCheckParameters extends ReferenceParameters {

    @Widget(
            title = "Text column",
            description = "The string column that holds the texts, all in one language. After Text Translator, that is"
                    + " <i>Translated Text</i>.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @ValueReference(TextColumn.class)
    @ValueProvider(TextColumn.class)
    String textColumn = "";

    @Widget(
            title = "Language",
            description = "The language of all the texts. It decides how words are split and folded."
                    + " If none is given, the general rules for words apply, which suit English.")
    @ChoicesProvider(LanguageChoices.Main.class)
    @ValueReference(LanguageChoices.Main.class)
    String language = "";

    @Advanced
    @Widget(title = LanguageChoices.ANOTHER, description = LanguageChoices.ANOTHER_HELP)
    @ValueReference(LanguageChoices.Another.class)
    @Persistor(LanguageChoices.Another.class)
    String anotherLanguage = "";

    @Widget(
            title = "Drop targets with a dissimilar text",
            description = "Drops all rows of a target if one of them has a low similarity, or none.")
    @ValueReference(BySimilarity.class)
    boolean filterSimilarity;

    @Widget(
            title = "Threshold",
            description = "The least similarity that is kept. Windsor, Cupit and Windsor (2019) used 0.4.")
    @Effect(predicate = BySimilarity.class, type = Effect.EffectType.SHOW)
    double leastSimilarity = 0.4;

    @Widget(
            title = "Drop targets with a short reference",
            description = "Meant for headers and footers. With 140 characters it also drops most ordinary sentences.")
    @ValueReference(ByCharacters.class)
    boolean filterCharacters;

    @Widget(title = "Fewest characters", description = "Of the reference text, with its inner spaces.")
    @Effect(predicate = ByCharacters.class, type = Effect.EffectType.SHOW)
    int fewestCharacters = 140;

    @Widget(
            title = "Drop targets with a short or long text",
            description = "Drops all rows of a target if one of them has too few or too many words.")
    @ValueReference(ByWords.class)
    boolean filterWords;

    @Widget(title = "Fewest words", description = "A text with this many words is kept.")
    @Effect(predicate = ByWords.class, type = Effect.EffectType.SHOW)
    int fewestWords = 15;

    @Widget(title = "Most words", description = "A text with this many words is kept.")
    @Effect(predicate = ByWords.class, type = Effect.EffectType.SHOW)
    int mostWords = 230;

    @Advanced
    @Widget(
            title = "Dimensions",
            description = "Of the semantic space, from 2 to 500. With fewer, all texts look more alike.")
    int dimensions = 300;

    static final class TextColumn extends GuessedColumn {
        TextColumn() {
            super(AlignmentCheck.TEXT_COLUMN);
        }
    }

    static final class BySimilarity implements BooleanReference {}

    static final class ByCharacters implements BooleanReference {}

    static final class ByWords implements BooleanReference {}
}
