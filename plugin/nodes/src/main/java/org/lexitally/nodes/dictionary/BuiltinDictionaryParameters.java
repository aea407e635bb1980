package org.lexitally.nodes.dictionary;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinEmotions;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class BuiltinDictionaryParameters implements Parameters {
    private static final List<String> ALL_LANGUAGES = BuiltinDictionary.tags(BuiltinDictionary.NEWEST_EDITION);

    enum SourceChoice {
        @Label(value = "Categories", description = "builtin:lexitally: function words and content, as percentages.")
        LEXITALLY,
        @Label(value = "Emotions", description = "builtin:emotions: graded weights of valence and six emotions.")
        EMOTIONS
    }

    enum GroupChoice {
        @Label(value = "All", description = "Function words and content.")
        ALL,
        @Label(
                value = "Content only",
                description =
                        "Emotion, people, thought, senses, body, drives, time, life, talk, and common verbs and adjectives.")
        CONTENT,
        @Label(value = "Function words", description = "Pronouns, articles, prepositions and the other word classes.")
        FUNCTION
    }

    @TextMessage(Provenance.class)
    @Nullable
    Void provenance;

    @Widget(title = "Dictionary", description = "Which of the two dictionaries to give.")
    @ValueSwitchWidget
    @ValueReference(IsEmotions.class)
    @Migrate(loadDefaultIfAbsent = true)
    SourceChoice source = SourceChoice.LEXITALLY;

    @Widget(
            title = "Languages",
            description = "The languages to give entries for. With only those that you need, the table is smaller, and"
                    + " the nodes after it are quicker to set up.")
    @ChoicesProvider(Languages.class)
    @TwinlistWidget
    String[] languages = ALL_LANGUAGES.toArray(String[]::new);

    @Widget(
            title = "Categories",
            description = "Which group to give. A category has the same scores in each group that holds it, but Dic"
                    + " counts only the words of the chosen group.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    @Effect(predicate = IsEmotions.class, type = Effect.EffectType.HIDE)
    GroupChoice categories = GroupChoice.ALL;

    @Widget(
            title = "Edition",
            description = "A released edition never changes. A workflow keeps the one that it was made with, so its"
                    + " numbers stay the same after an update. Edition 3 is the newest. Edition 2 has 47 categories in"
                    + " the first six languages, and edition 1 the function words of the first four.")
    @Effect(predicate = IsEmotions.class, type = Effect.EffectType.HIDE)
    int edition = BuiltinDictionary.NEWEST_EDITION;

    @Widget(
            title = "Edition of the emotions",
            description = "A released edition never changes. Edition 1 is the newest.")
    @Effect(predicate = IsEmotions.class, type = Effect.EffectType.SHOW)
    @Migrate(loadDefaultIfAbsent = true)
    int emotionsEdition = BuiltinEmotions.NEWEST_EDITION;

    static final class IsEmotions extends WhenChosen<SourceChoice> {
        IsEmotions() {
            super(SourceChoice.EMOTIONS);
        }
    }

    static final class Provenance extends Notice {
        Provenance() {
            super(
                    "Model-written word lists",
                    "No native speaker has reviewed them. The node's description says how they were tested, and names"
                            + " the weak categories.");
        }
    }

    static final class Languages implements StringChoicesProvider {
        @Override
        public List<StringChoice> computeState(NodeParametersInput input) {
            return ALL_LANGUAGES.stream()
                    .map(tag -> new StringChoice(tag, Locale.forLanguageTag(tag).getDisplayName(Locale.ENGLISH)))
                    .toList();
        }
    }
}
