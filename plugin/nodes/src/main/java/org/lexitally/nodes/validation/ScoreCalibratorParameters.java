package org.lexitally.nodes.validation;

import java.util.List;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.ColumnChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.study.calibrate.Calibrator;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class ScoreCalibratorParameters implements Parameters {
    enum GroupChoice {
        @Label(value = "All texts", description = "One mean for the whole table.")
        ALL_TEXTS,
        @Label(value = "Each group", description = "A mean for each language or condition, and their differences.")
        GROUPS
    }

    enum StrataChoice {
        @Label(
                value = "The key, or none",
                description = "A key tells the strata. Without one, the rated texts are a simple random sample of each"
                        + " group.")
        KEY_OR_NONE,
        @Label(value = "Column", description = "There is no key, and a column names the stratum of every row.")
        COLUMN
    }

    @Widget(
            title = "Score column",
            description = "Any number that every text has, such as a category's score or a language model's label.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @ValueReference(ScoreColumn.class)
    @ValueProvider(ScoreColumn.class)
    String scoreColumn = "";

    @Widget(
            title = "Rating column",
            description = "A column of the sheets, if they are connected, and otherwise of the scores. With none"
                    + " chosen, it is the one called Rating.")
    @ChoicesProvider(RatingChoices.class)
    String ratingColumn = "";

    @Widget(
            title = "Rating scale",
            description =
                    "The lowest and the highest rating that the raters could give, such as 1 to 5 or -4 to 4."
                            + " Any other rating is refused. On 0 to 1, for absent and present, a mean is a share of the texts.")
    String scale = "0 to 1";

    @Widget(title = "Estimate for", description = "Which texts share a mean.")
    @ValueSwitchWidget
    @ValueReference(Grouped.class)
    GroupChoice groups = GroupChoice.ALL_TEXTS;

    @Widget(title = "Group column", description = "Names each text's group, such as its language.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = Grouped.class, type = Effect.EffectType.SHOW)
    @ValueReference(GroupColumn.class)
    @ValueProvider(GroupColumn.class)
    String groupColumn = "";

    @Widget(
            title = "Strata from",
            description = "Strata are sets of texts that were sampled apart, maybe at other rates.")
    @ValueSwitchWidget
    @ValueReference(Stratified.class)
    StrataChoice strata = StrataChoice.KEY_OR_NONE;

    @Widget(title = "Stratum column", description = "It needs a value for the texts that nobody rated too.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = Stratified.class, type = Effect.EffectType.SHOW)
    String stratumColumn = "";

    @Advanced
    @Widget(title = "Confidence level", description = "Of the confidence intervals, as a share such as 0.95.")
    double confidence = 0.95;

    ImageParameters image = new ImageParameters();

    @Override
    public Settings complete(Settings fields) {
        Settings grouped = Parameters.columnIf(groups == GroupChoice.GROUPS, Calibrator.GROUP, fields);
        return Parameters.columnIf(strata == StrataChoice.COLUMN, Calibrator.STRATUM, grouped);
    }

    static final class ScoreColumn extends GuessedColumn {
        ScoreColumn() {
            super(Calibrator.SCORE);
        }
    }

    static final class GroupColumn extends GuessedColumn {
        GroupColumn() {
            super(Guess::group);
        }
    }

    /** Strings too, since a reader makes strings of a column in which it meets NA. */
    static final class RatingChoices implements ColumnChoicesProvider {
        @Override
        public List<DataColumnSpec> columnChoices(NodeParametersInput input) {
            int sheets = Calibrator.OPERATION.inputs().indexOf(Calibrator.SHEETS);
            return input.getInTableSpec(sheets).or(() -> input.getInTableSpec(0)).stream()
                    .flatMap(DataTableSpec::stream)
                    .toList();
        }
    }

    static final class Grouped extends WhenChosen<GroupChoice> {
        Grouped() {
            super(GroupChoice.GROUPS);
        }
    }

    static final class Stratified extends WhenChosen<StrataChoice> {
        Stratified() {
            super(StrataChoice.COLUMN);
        }
    }
}
