package org.lexitally.nodes.text;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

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

    enum NegatedChoice {
        @Label(value = "Count", description = "<i>not happy</i> counts like <i>happy</i>, as in LIWC.")
        COUNT,
        @Label(value = "Drop", description = "A negated match counts in no category. It stays in Dic.")
        DROP,
        @Label(
                value = "Count separately",
                description = "It counts in a second column, such as <tt>joy (negated)</tt>, and not in the first.")
        SEPARATE
    }

    @Migrate(loadDefaultIfAbsent = true)
    ScoreTableParameters table = new ScoreTableParameters();

    @Widget(
            title = "Unit",
            description =
                    "What a category's score is. BigWords, Dic and the punctuation columns are always percentages.")
    @ValueSwitchWidget
    UnitChoice unit = UnitChoice.PERCENT;

    @Widget(
            title = "Negated matches",
            description =
                    "What becomes of a match that a negator reaches within its clause. This holds for every category, those of function words too. "
                            + Ports.CUE_LANGUAGES)
    @ValueSwitchWidget
    @Migrate(loadDefaultIfAbsent = true)
    NegatedChoice negated = NegatedChoice.COUNT;

    @Widget(title = "Prefix", description = CategoryParameters.PREFIX_HELP)
    @Migrate(loadDefaultIfAbsent = true)
    String prefix = "";

    @Override
    protected boolean findsLanguage() {
        return table.findsLanguage();
    }
}
