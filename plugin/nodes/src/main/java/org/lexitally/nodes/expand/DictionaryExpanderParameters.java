package org.lexitally.nodes.expand;

import org.knime.node.parameters.Widget;
import org.lexitally.nodes.text.TextParameters;

final class DictionaryExpanderParameters extends TextParameters {
    @Widget(
            title = "Suggestions per category",
            description = "The most words for each category and language. Wildcards come on top of these.")
    int top = 20;

    @Widget(title = "Minimum count", description = "A word that the texts have less often is not suggested.")
    int minCount = 1;

    @Widget(
            title = "Suggest wildcards",
            description = "Adds entries such as <i>worr*</i> after each category's words. <tt>Catches</tt> lists every"
                    + " word of your texts that one would match. In other texts it may match more.")
    boolean suggestWildcards;
}
