package org.lexitally.nodes.explain;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.text.CategoryParameters;

final class DisagreementExplainerParameters extends CategoryParameters {
    @Widget(
            title = "Target column",
            description = "Names the document. Its translations share this value, and rows pair up by it.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Target.class)
    @ValueProvider(GuessedColumn.Target.class)
    String targetColumn = "";

    @Widget(
            title = "Suggestions",
            description = "The most entries to remove, and the most words to add, for one category in one language.")
    int suggestions = 5;

    @Widget(
            title = "Smallest gain",
            description = "How much an edit must raise the ICC to be listed. A lower value finds smaller faults, and"
                    + " more that hold only for this corpus.")
    double smallestGain = 0.015;

    @Override
    protected boolean comparesLanguages() {
        return true;
    }
}
