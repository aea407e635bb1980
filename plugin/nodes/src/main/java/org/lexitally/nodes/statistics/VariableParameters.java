package org.lexitally.nodes.statistics;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

/** The part of a dialog that chooses the variables. */
final class VariableParameters implements Parameters {
    static final String PICKED_TITLE = "Picked variables";
    static final String PICKED_HELP = "The node stops if the input lacks one of them.";

    enum VariableChoice {
        @Label(
                value = "All scores",
                description =
                        "The columns that a scorer made, whatever they are called now. In a table from a file, those from WC to"
                                + " the punctuation, and Sentiment Scorer's. With none of these, all numbers but evident ids.")
        SCORES,
        @Label(value = "Picked", description = "Those that you pick below.")
        PICKED
    }

    @Widget(title = "Variables", description = "The numeric columns to work on.")
    @ValueSwitchWidget
    @ValueReference(Picking.class)
    VariableChoice choice = VariableChoice.SCORES;

    @Widget(title = PICKED_TITLE, description = PICKED_HELP)
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] picked = {};

    @Override
    public Settings complete(Settings fields) {
        return fields.or(
                Parameters.pickedIf(choice == VariableChoice.PICKED, StatisticsSettings.VARIABLES, picked, "variable"));
    }

    static final class Picking extends WhenChosen<VariableChoice> {
        Picking() {
            super(VariableChoice.PICKED);
        }
    }
}
