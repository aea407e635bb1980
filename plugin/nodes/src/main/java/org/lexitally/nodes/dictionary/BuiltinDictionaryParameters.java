package org.lexitally.nodes.dictionary;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;

final class BuiltinDictionaryParameters implements Parameters {
    private static final List<String> ALL_LANGUAGES = BuiltinDictionary.tags(BuiltinDictionary.NEWEST_EDITION);

    enum GroupChoice {
        @Label(value = "All", description = "Function words and content.")
        ALL,
        @Label(
                value = "Content only",
                description = "Emotion, people, thought, senses, body, drives, setting and life.")
        CONTENT,
        @Label(value = "Function words", description = "Pronouns, articles, prepositions and the other word classes.")
        FUNCTION
    }

    @TextMessage(Provenance.class)
    @Nullable
    Void provenance;

    @Widget(title = "Languages", description = "The languages to give entries for. All have the same categories.")
    @ChoicesProvider(Languages.class)
    String[] languages = ALL_LANGUAGES.toArray(String[]::new);

    @Widget(
            title = "Categories",
            description = "Which group to give. A category has the same scores in each group that holds it, but Dic"
                    + " counts only the words of the chosen group.")
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    GroupChoice categories = GroupChoice.ALL;

    @Widget(
            title = "Edition",
            description = "A released edition never changes. A workflow keeps the one that it was made with, so its"
                    + " numbers stay the same after an update. Edition 2 is the newest. Edition 1 has only function"
                    + " words, and no German or French.")
    int edition = BuiltinDictionary.NEWEST_EDITION;

    static final class Provenance extends Notice {
        Provenance() {
            super(
                    "Model-written word lists",
                    "Edition 2 was tested for agreement between its languages on news, and in English against LIWC2015"
                            + " and human ratings of sentiment. The node's description names the weak categories."
                            + " Edition 1 is not validated.");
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
