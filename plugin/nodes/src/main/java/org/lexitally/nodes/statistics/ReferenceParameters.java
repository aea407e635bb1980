package org.lexitally.nodes.statistics;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.ColumnValues;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Parameters;

/** The settings of every node that compares each rater with one of them. */
public class ReferenceParameters implements Parameters {
    @Widget(title = "Target column", description = AgreementParameters.TARGET_HELP)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Target.class)
    @ValueProvider(GuessedColumn.Target.class)
    protected String targetColumn = "";

    @Widget(title = "Rater column", description = AgreementParameters.RATER_HELP)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Rater.class)
    @ValueProvider(GuessedColumn.Rater.class)
    protected String raterColumn = "";

    @Widget(
            title = "Reference rater",
            description = "The value of the rater column that the others are compared with, such as the original or"
                    + " the human translation. Left open, it is the one called <i>original</i>, <i>source</i>, <i>reference</i>"
                    + " or <i>human</i>, or else the first in the table, with a warning." + ColumnValues.HELP)
    @ChoicesProvider(Raters.class)
    @ValueReference(Raters.class)
    protected String reference = "";

    static final class Raters extends ColumnValues {
        Raters() {
            super(GuessedColumn.Rater.class, "The original, or else the first");
        }
    }
}
