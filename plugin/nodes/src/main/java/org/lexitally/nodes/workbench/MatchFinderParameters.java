package org.lexitally.nodes.workbench;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.lexitally.nodes.text.CategoryParameters;
import org.lexitally.nodes.text.Ports;

final class MatchFinderParameters extends CategoryParameters {
    @Widget(
            title = "Words of context",
            description = "How many words on each side of a match go into Before and After.")
    int context = 5;

    @Widget(
            title = "Show negated matches",
            description =
                    "Adds the column Negated By, with the word that negates a match, and strikes such matches through in the view. They are those that Category Scorer can drop. "
                            + Ports.CUE_LANGUAGES)
    @Migrate(loadDefaultIfAbsent = true)
    boolean showNegation;
}
