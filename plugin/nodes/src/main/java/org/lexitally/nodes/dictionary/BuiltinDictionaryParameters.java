package org.lexitally.nodes.dictionary;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.dictionary.BuiltinDictionary;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;

final class BuiltinDictionaryParameters implements Parameters {
    @TextMessage(Provenance.class)
    @Nullable
    Void provenance;

    @Widget(title = "Languages", description = "The languages to give entries for. All have the same categories.")
    @ChoicesProvider(Languages.class)
    String[] languages = BuiltinDictionary.tags().toArray(String[]::new);

    @Advanced
    @Widget(
            title = "Edition",
            description = "A released edition never changes. A workflow keeps the one that it was made with, so its"
                    + " numbers stay the same after an update.")
    int edition = BuiltinDictionary.NEWEST_EDITION;

    static final class Provenance extends Notice {
        Provenance() {
            super("Model-written word lists", "They have not been validated against human judgement.");
        }
    }

    static final class Languages implements StringChoicesProvider {
        @Override
        public List<StringChoice> computeState(NodeParametersInput input) {
            return BuiltinDictionary.tags().stream()
                    .map(tag -> new StringChoice(tag, Locale.forLanguageTag(tag).getDisplayName(Locale.ENGLISH)))
                    .toList();
        }
    }
}
