package org.lexitally.nodes.statistics;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.RadioButtonsWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.statistics.Agreement;
import org.lexitally.engine.statistics.IccForm;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Guess;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.Titles;

final class AgreementParameters implements Parameters {
    static final String TARGET_HELP =
            "Names what was rated, such as the document. Its translations share this value, and rows pair up by it.";
    static final String RATER_HELP = "Names the language, translation or judge.";

    enum FormChoice {
        @Label(
                value = "ICC(3,1): do raters rise and fall together?",
                description = "Consistency. A language that always scores two points higher still agrees fully. Use it"
                        + " where you will standardize within languages.")
        ICC_3_1,
        @Label(
                value = "ICC(2,1): do raters give the same score?",
                description = "Absolute agreement. A difference in level counts against it. Use it where you will pool"
                        + " raw scores.")
        ICC_2_1,
        @Label(
                value = "ICC(1,1): the same, if raters differ by target",
                description = "For a design in which each target has its own raters.")
        ICC_1_1,
        @Label(
                value = "ICC(3,k): is the raters' mean consistent?",
                description = "ICC(3,1) for the mean of all raters. It equals Cronbach's alpha.")
        ICC_3_K,
        @Label(
                value = "ICC(2,k): would other raters give that mean?",
                description = "ICC(2,1) for the mean of all raters.")
        ICC_2_K,
        @Label(
                value = "ICC(1,k): the same, if raters differ by target",
                description = "ICC(1,1) for the mean of all raters.")
        ICC_1_K,
        @Label(value = "All six", description = "One row for each variable and form.")
        ALL
    }

    @Widget(title = Titles.TARGET, description = TARGET_HELP)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(TargetColumn.class)
    @ValueProvider(TargetColumn.class)
    String targetColumn = "";

    @Widget(title = Titles.RATER, description = RATER_HELP)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(RaterColumn.class)
    @ValueProvider(RaterColumn.class)
    String raterColumn = "";

    VariableParameters variables = new VariableParameters();

    @Widget(title = Titles.FORM, description = "The six forms of Shrout and Fleiss answer different questions.")
    @RadioButtonsWidget
    FormChoice form = FormChoice.ICC_3_1;

    @TextMessage(Level.class)
    @Nullable
    Void level;

    @Advanced
    @Widget(title = Titles.CONFIDENCE, description = "Of the limits of the ICC and of r, as a share such as 0.95.")
    double confidence = 0.95;

    @Override
    public void guess(Columns input, Consumer<String> doubts) {
        targetColumn = new TargetColumn().fill(targetColumn, input);
        raterColumn = new RaterColumn().fill(raterColumn, input);
    }

    Agreement.Options options() {
        Set<IccForm> forms =
                form == FormChoice.ALL ? EnumSet.allOf(IccForm.class) : Set.of(IccForm.valueOf(form.name()));
        return new Agreement.Options(targetColumn, raterColumn, variables.names(), forms, confidence);
    }

    static final class TargetColumn extends GuessedColumn {
        TargetColumn() {
            super(Guess::target);
        }
    }

    static final class RaterColumn extends GuessedColumn {
        RaterColumn() {
            super(Guess::rater);
        }
    }

    static final class Level extends Notice {
        Level() {
            super(
                    "Consistency ignores a difference in level",
                    "So ICC(2,1) always stands beside your choice, as Absolute ICC. Connect raw scores, not standardized ones.");
        }
    }
}
