package org.lexitally.nodes.explain;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.dictionary.explain.Explainer;
import org.lexitally.engine.scoring.Unit;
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
    int suggestions = Explainer.DEFAULT_SUGGESTIONS;

    @Widget(
            title = "Smallest gain",
            description = "How much an edit must raise the ICC to be listed. A lower value finds smaller faults, and"
                    + " more that hold only for this corpus.")
    double smallestGain = Explainer.DEFAULT_GAIN;

    @Override
    public void guess(Columns input, Consumer<String> doubts) {
        super.guess(input, doubts);
        targetColumn = new GuessedColumn.Target().fill(targetColumn, input);
    }

    Explainer.Options options(@Nullable Table stopWordTable) {
        return new Explainer.Options(
                options(Unit.PERCENT, stopWordTable), GuessedColumn.chosen(targetColumn), suggestions, smallestGain);
    }
}
