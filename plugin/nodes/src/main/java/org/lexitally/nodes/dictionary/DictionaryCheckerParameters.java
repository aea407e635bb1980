package org.lexitally.nodes.dictionary;

import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.nodes.bridge.CurrentNode;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.text.TextParameters;

/** Without a corpus, only the profile and whether accents count apply. */
final class DictionaryCheckerParameters extends TextParameters {
    @Widget(
            title = "Unmatched words",
            description =
                    "How many of the most frequent words that no entry matches to list, for each language of the corpus.")
    int unmatchedWords = 100;

    @TextMessage(NoCorpus.class)
    @Nullable
    Void noCorpus;

    static final class NoCorpus extends Notice {
        NoCorpus() {
            super(
                    "No corpus is connected",
                    "The dictionary is checked by itself, and needs no text column. To try it on texts, add the port Corpus with the + at the node's left.");
        }

        @Override
        protected boolean applies(NodeParametersInput input) {
            return CurrentNode.lacksFirstInput() || input.getInTableSpec(0).isEmpty();
        }
    }
}
