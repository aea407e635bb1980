package org.lexitally.nodes.dictionary;

import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;

/** The table of names decides everything, so the dialog only says how to use it. */
final class CategoryMatcherParameters implements Parameters {
    @TextMessage(Steps.class)
    @Nullable
    Void steps;

    static final class Steps extends Notice {
        Steps() {
            super(
                    "This node has no settings",
                    "Run it, save its table of names, and check the column New Name in a spreadsheet. Then read that"
                            + " table and connect it to the input Names, which the + at the node's left adds.");
        }

        @Override
        protected boolean applies(NodeParametersInput input) {
            return true;
        }
    }
}
