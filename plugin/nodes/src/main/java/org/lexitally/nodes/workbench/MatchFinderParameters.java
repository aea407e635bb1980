package org.lexitally.nodes.workbench;

import org.knime.node.parameters.Widget;
import org.lexitally.nodes.bridge.Titles;
import org.lexitally.nodes.text.CategoryParameters;

final class MatchFinderParameters extends CategoryParameters {
    @Widget(title = Titles.CONTEXT, description = "How many words on each side of a match go into Before and After.")
    int context = 5;
}
