package org.lexitally.nodes.statistics;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.RadioButtonsWidget;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class AgreementParameters implements Parameters {
    static final String TARGET_HELP =
            "Names what was rated, such as the document. Its translations share this value, and rows pair up by it.";
    static final String RATER_HELP = "Names the language, translation or judge.";

    enum ScaleChoice {
        @Label(value = "Numeric", description = "Scores and other measurements. It gives the ICC and Pearson's r.")
        NUMERIC,
        @Label(
                value = "Nominal",
                description = "Names without an order, such as topics or yes and no. It gives percentage agreement,"
                        + " Cohen's and Fleiss' kappa, and Krippendorff's alpha.")
        NOMINAL,
        @Label(
                value = "Ordinal",
                description = "Steps, such as 1 to 5. It adds weighted kappas and the ordinal alpha, in which a near"
                        + " miss counts less than a far one.")
        ORDINAL
    }

    enum LayoutChoice {
        @Label(
                value = "A row for each rater",
                description = "One row for each target and rater, as Category Scorer gives.")
        ROWS,
        @Label(
                value = "A column for each rater",
                description = "Each row is a target, as when rating sheets are joined.")
        COLUMNS
    }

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

    @Widget(title = "Scale", description = "What kind of values the raters gave. It decides what the outputs hold.")
    @ValueSwitchWidget
    @ValueReference(IsNumeric.class)
    @Migrate(loadDefaultIfAbsent = true)
    ScaleChoice scale = ScaleChoice.NUMERIC;

    @Widget(title = "Layout", description = "Where the table has the raters.")
    @ValueSwitchWidget
    @ValueReference(Layout.class)
    @Migrate(loadDefaultIfAbsent = true)
    LayoutChoice layout = LayoutChoice.ROWS;

    @Widget(title = "Target column", description = TARGET_HELP)
    @Effect(predicate = InColumns.class, type = Effect.EffectType.HIDE)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Target.class)
    @ValueProvider(GuessedColumn.Target.class)
    String targetColumn = "";

    @Widget(title = "Rater column", description = RATER_HELP)
    @Effect(predicate = InColumns.class, type = Effect.EffectType.HIDE)
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Rater.class)
    @ValueProvider(GuessedColumn.Rater.class)
    String raterColumn = "";

    @Widget(title = "Rater columns", description = "Two or more, each with one rater's values.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @TwinlistWidget
    @Effect(predicate = InColumns.class, type = Effect.EffectType.SHOW)
    @Migrate(loadDefaultIfAbsent = true)
    String[] raterColumns = {};

    @Effect(predicate = InColumns.class, type = Effect.EffectType.HIDE)
    RatedVariables variables = new RatedVariables();

    @Widget(
            title = "Order of the ratings",
            description = "All ratings from lowest to highest, with commas between them, or semicolons if one has a"
                    + " comma. An ordinal scale needs it unless the ratings are numbers. With it, any other rating is"
                    + " an error, which catches slips of typing.")
    @TextInputWidget(placeholder = "Such as: negative, neutral, positive")
    @Effect(predicate = IsNumeric.class, type = Effect.EffectType.HIDE)
    @Migrate(loadDefaultIfAbsent = true)
    String levels = "";

    @Widget(title = "Form of the ICC", description = "The six forms of Shrout and Fleiss answer different questions.")
    @RadioButtonsWidget
    @Effect(predicate = IsNumeric.class, type = Effect.EffectType.SHOW)
    FormChoice form = FormChoice.ICC_3_1;

    @TextMessage(Level.class)
    @Effect(predicate = IsNumeric.class, type = Effect.EffectType.SHOW)
    @Nullable
    Void level;

    @Advanced
    @Widget(title = "Confidence level", description = "Of the limits, as a share such as 0.95.")
    double confidence = 0.95;

    @Migrate(loadDefaultIfAbsent = true)
    ImageParameters image = new ImageParameters();

    @Override
    public Settings complete(Settings fields) {
        boolean inColumns = layout == LayoutChoice.COLUMNS;
        boolean picking = !inColumns && variables.choice == VariableParameters.VariableChoice.PICKED;
        Set<IccForm> forms =
                form == FormChoice.ALL ? EnumSet.allOf(IccForm.class) : Set.of(IccForm.valueOf(form.name()));
        return Parameters.pickedIf(inColumns, Agreement.RATER_COLUMNS, raterColumns, "rater's column")
                .or(Parameters.pickedIf(picking, StatisticsSettings.VARIABLES, variables.picked, "variable"))
                .or(inColumns ? fields.with(StatisticsSettings.TARGET, "") : fields)
                .with(Agreement.FORMS, forms);
    }

    /** Saved as {@link VariableParameters} are, but it offers columns of words too. */
    static final class RatedVariables implements NodeParameters {
        @Widget(
                title = "Variables",
                description = "The columns to compare. On a nominal or an ordinal scale, All scores takes every column"
                        + " that has no other role, but one called text and descriptors such as WC.")
        @ValueSwitchWidget
        @ValueReference(VariableParameters.Picking.class)
        VariableParameters.VariableChoice choice = VariableParameters.VariableChoice.SCORES;

        @Widget(title = VariableParameters.PICKED_TITLE, description = VariableParameters.PICKED_HELP)
        @ChoicesProvider(ColumnChoices.Labels.class)
        @TwinlistWidget
        @Effect(predicate = PickingVariables.class, type = Effect.EffectType.SHOW)
        String[] picked = {};
    }

    static final class IsNumeric extends WhenChosen<ScaleChoice> {
        IsNumeric() {
            super(ScaleChoice.NUMERIC);
        }
    }

    /** A field's own effect replaces that of its group. */
    static final class PickingVariables extends WhenChosen<LayoutChoice> {
        PickingVariables() {
            super(Layout.class, LayoutChoice.ROWS);
        }

        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return new VariableParameters.Picking().init(dialog).and(super.init(dialog));
        }
    }

    static final class Layout implements ParameterReference<LayoutChoice> {}

    static final class InColumns extends WhenChosen<LayoutChoice> {
        InColumns() {
            super(Layout.class, LayoutChoice.COLUMNS);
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
