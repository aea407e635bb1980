package org.lexitally.nodes.statistics;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.nodes.bridge.ImageParameters;

final class PairedDifferencesParameters extends ReferenceParameters {
    enum SdChoice {
        @Label(value = "Reference", description = "The reference's SD, which keeps one unit for all raters.")
        REFERENCE,
        @Label(value = "Rater", description = "The SD of the rater that is compared with the reference.")
        RATER,
        @Label(value = "Both", description = "The root of the mean of their variances.")
        BOTH
    }

    enum LabelChoice {
        @Label(
                value = "Cohen's",
                description = "Negligible below 0.2, small below 0.5, medium below 0.8, and large from there.")
        COHEN,
        @Label(
                value = "Strict",
                description = "Very small below 0.01, small below 0.2, medium below 0.5, large below 0.8, and very"
                        + " large from there. For a step that should change nothing, such as translation.")
        STRICT
    }

    VariableParameters variables = new VariableParameters();

    @Widget(
            title = "Equivalence bound",
            description = "The largest d, in either direction, that would not matter to your study. Choose it before"
                    + " you see the results.")
    double bound = 0.2;

    @Widget(title = "Effect labels", description = "The words for the size of d.")
    @ValueSwitchWidget
    LabelChoice labels = LabelChoice.COHEN;

    @Advanced
    @Widget(title = "SD of d", description = "What the difference is divided by.")
    @ValueSwitchWidget
    SdChoice sd = SdChoice.REFERENCE;

    @Advanced
    @Widget(
            title = "Confidence level",
            description = "Of the limits, as a share such as 0.95. The equivalence test is at 1 minus this level.")
    double confidence = 0.95;

    @Migrate(loadDefaultIfAbsent = true)
    ImageParameters image = new ImageParameters();
}
