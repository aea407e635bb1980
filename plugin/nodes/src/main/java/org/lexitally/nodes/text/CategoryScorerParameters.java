package org.lexitally.nodes.text;

import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.table.Table;

/** The enums here are what workflows store. They have the names of the engine's, and add a dialog's labels. */
final class CategoryScorerParameters extends CategoryParameters {
    enum UnitChoice {
        @Label(value = "Percent", description = "100 × the sum of the matched weights / WC, as in LIWC.")
        PERCENT,
        @Label(value = "Count", description = "The sum of the matched weights. Without weights, the number of matches.")
        COUNT,
        @Label(value = "Mean", description = "The mean weight of the matches. It is missing where there are none.")
        MEAN,
        @Label(value = "Any", description = "1 if there is a match, and otherwise 0.")
        ANY
    }

    @Widget(
            title = "Unit",
            description =
                    "What a category's score is. BigWords, Dic and the punctuation columns are always percentages.")
    @ValueSwitchWidget
    UnitChoice unit = UnitChoice.PERCENT;

    Scorer.Options options(@Nullable Table stopWordTable) {
        return options(Unit.valueOf(unit.name()), stopWordTable);
    }
}
