package org.lexitally.nodes.sentiment;

import java.util.List;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.text.StopWords;
import org.lexitally.nodes.bridge.ListedValues;
import org.lexitally.nodes.bridge.WhenChosen;
import org.lexitally.nodes.text.CategoryParameters;
import org.lexitally.nodes.text.Ports;
import org.lexitally.nodes.text.ScoreTableParameters;
import org.lexitally.nodes.text.TextParameters;

/** The enums here are what workflows store. They have the names of the engine's, and add a dialog's labels. */
final class SentimentScorerParameters extends TextParameters {
    enum MethodChoice {
        @Label(
                value = "Words alone",
                description =
                        "Each match counts with its weight, whatever stands near it: <i>not good</i> scores as <i>good</i>.")
        SUM,
        @Label(
                value = "Negation",
                description =
                        "Words nearby change a weight: <i>not</i> turns it round, <i>very</i> makes it stronger and"
                                + " <i>slightly</i> weaker. It also counts less after <i>would</i> or <i>if</i>, in a question,"
                                + " and before <i>but</i>. "
                                + Ports.CUE_LANGUAGES)
        NEGATION,
        @Label(
                value = "VADER",
                description = "The rules and the compound score of VADER, for English. Its word list is free: download"
                        + " <tt>vader_lexicon.txt</tt> from the folder <tt>vaderSentiment</tt> at"
                        + " github.com/cjhutto/vaderSentiment, and read it with Dictionary Reader. For emoji, read <tt>emoji_utf8_lexicon.txt</tt> too, and join the two"
                        + " with Concatenate.")
        VADER
    }

    enum ScoreChoice {
        @Label(value = "Sum", description = "The weights added up, called x below. It grows with a text's length.")
        SUM,
        @Label(value = "Per match", description = "x / Matches. It is missing where there is no match.")
        PER_MATCH,
        @Label(value = "Per word", description = "x / Words. It is missing where there is no word.")
        PER_WORD,
        @Label(
                value = "Bounded",
                description = "x / √(x² + α), between −1 and 1. It agrees best with people's ratings.")
        BOUNDED
    }

    @Migrate(loadDefaultIfAbsent = true)
    ScoreTableParameters table = new ScoreTableParameters();

    @Widget(title = "Method", description = "How the matches become a score.")
    @ValueSwitchWidget
    @ValueReference(ChosenMethod.class)
    MethodChoice method = MethodChoice.NEGATION;

    @Widget(title = "Score", description = "What the column Sentiment holds.")
    @ValueSwitchWidget
    @Effect(predicate = IsVader.class, type = Effect.EffectType.HIDE)
    ScoreChoice score = ScoreChoice.SUM;

    @Widget(
            title = "Average over sentences",
            description =
                    "Scores each sentence by itself, and gives the mean. It suits long documents, whose bounded score"
                            + " is otherwise nearly −1 or 1.")
    boolean bySentence;

    @Widget(
            title = "Neutral point",
            description = "The weight that means neither positive nor negative, which is taken from every weight: 5 for"
                    + " labMT, 0.5 for NRC VAD. The node asks for it where no weight is below 0.")
    @TextInputWidget(placeholder = "Only for scales such as 1 to 9")
    String neutral = "";

    @Advanced
    @Widget(
            title = "Neutral band",
            description =
                    "Leaves out the entries whose weight is less than this far from the neutral point. For labMT, 1 is usual.")
    double neutralBand;

    @Advanced
    @Widget(
            title = "Positive category",
            description =
                    "Its entries count as positive, with those of its subcategories. Unless you pick one, it is found by a name"
                            + " such as <i>positive</i> or <i>posemo</i>. With no negative category, its weights keep their own signs.")
    @ChoicesProvider(Positive.class)
    @ValueReference(Positive.class)
    String positiveCategory = "";

    @Advanced
    @Widget(
            title = "Negative category",
            description =
                    "Its entries count as negative, with those of its subcategories. The lists fill once the dictionary's node has run.")
    @ChoicesProvider(Negative.class)
    @ValueReference(Negative.class)
    String negativeCategory = "";

    @Advanced
    @Widget(
            title = "Alpha of the bounded score",
            description = "The α of x / √(x² + α). A larger one takes a larger sum to come near 1.")
    double alpha = SentimentScorer.ALPHA.byDefault();

    @Advanced
    @Widget(
            title = "Factor for a negated positive word",
            description = "What the weight of <i>good</i> is multiplied by in <i>not good</i>.")
    @Effect(predicate = IsNegation.class, type = Effect.EffectType.SHOW)
    double negatedPositive = SentimentScorer.NEGATED_POSITIVE.byDefault();

    @Advanced
    @Widget(
            title = "Factor for a negated negative word",
            description = "The same for <i>bad</i> in <i>not bad</i>, which is nearer neutral than <i>not good</i> is.")
    @Effect(predicate = IsNegation.class, type = Effect.EffectType.SHOW)
    double negatedNegative = SentimentScorer.NEGATED_NEGATIVE.byDefault();

    @Advanced
    @Widget(
            title = "Factor for modals",
            description =
                    "What a weight is multiplied by after words such as <i>would</i> and <i>if</i>. 1 changes nothing.")
    @Effect(predicate = IsNegation.class, type = Effect.EffectType.SHOW)
    double modalFactor = SentimentScorer.MODAL_FACTOR.byDefault();

    @Advanced
    @Widget(
            title = "Factor for questions",
            description = "For the matches of a sentence that ends in a question mark. 1 changes nothing.")
    @Effect(predicate = IsNegation.class, type = Effect.EffectType.SHOW)
    double questionFactor = SentimentScorer.QUESTION_FACTOR.byDefault();

    @Advanced
    @Widget(
            title = "Factor for contrasts",
            description = "For the matches before a word such as <i>but</i>, in its sentence. 1 changes nothing.")
    @Effect(predicate = IsNegation.class, type = Effect.EffectType.SHOW)
    double contrastFactor = SentimentScorer.CONTRAST_FACTOR.byDefault();

    @Advanced
    @Widget(
            title = Ports.DROP_STOP_WORDS,
            description =
                    "A stop word then matches no entry by itself. It still counts in Words, in a phrase, and as a word such as <i>not</i>. "
                            + Ports.STOP_LISTS)
    @Effect(predicate = IsVader.class, type = Effect.EffectType.HIDE)
    boolean dropStopWords;

    @Widget(title = "Prefix", description = CategoryParameters.PREFIX_HELP)
    @Migrate(loadDefaultIfAbsent = true)
    String prefix = "";

    @Override
    protected boolean findsLanguage() {
        return table.findsLanguage();
    }

    /** A field that the method hides has no effect. */
    @Override
    public Settings complete(Settings fields) {
        Settings settings = super.complete(fields);
        if (method == MethodChoice.VADER) {
            settings =
                    settings.with(SentimentScorer.SCORE, SentimentScore.BOUNDED).with(StopWords.DROP_BUILT_IN, false);
        }
        if (method != MethodChoice.NEGATION) {
            for (Setting<?> factor : SentimentScorer.FACTORS) {
                settings = settings.withAny(factor, factor.byDefault());
            }
        }
        return settings;
    }

    abstract static class Polarity extends ListedValues {
        Polarity() {
            super("Found by its name");
        }

        @Override
        protected final List<StringChoice> values(NodeParametersInput input) {
            return new CategoryParameters.Categories()
                    .choices(input).stream()
                            .map(name -> new StringChoice(name, name))
                            .toList();
        }
    }

    static final class Positive extends Polarity {}

    static final class Negative extends Polarity {}

    static final class ChosenMethod implements ParameterReference<MethodChoice> {}

    static final class IsVader extends WhenChosen<MethodChoice> {
        IsVader() {
            super(ChosenMethod.class, MethodChoice.VADER);
        }
    }

    static final class IsNegation extends WhenChosen<MethodChoice> {
        IsNegation() {
            super(ChosenMethod.class, MethodChoice.NEGATION);
        }
    }
}
