package org.lexitally.nodes.statistics;

import java.util.List;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.compare.groups.GroupComparison;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.ColumnValues;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class GroupComparisonParameters implements Parameters {
    enum ComparedBy {
        @Label(value = "Groups", description = "Cohen's d of each group against a reference group.")
        GROUPS,
        @Label(value = "Numeric outcome", description = "The correlation with a number, such as a questionnaire score.")
        OUTCOME
    }

    enum CorrelationChoice {
        @Label(value = "Pearson", description = "Of the values.")
        PEARSON,
        @Label(value = "Spearman", description = "Of their ranks, which a few extreme texts cannot sway.")
        SPEARMAN
    }

    enum AdjustmentChoice {
        @Label(
                value = "Benjamini-Hochberg",
                description = "Limits the expected share of false findings among all findings.")
        BH,
        @Label(value = "Holm", description = "Limits the chance of even one false finding, and so is stricter.")
        HOLM
    }

    @Widget(title = "Compare by", description = "What the scores are set against.")
    @ValueSwitchWidget
    @ValueReference(ByGroups.class)
    ComparedBy comparedBy = ComparedBy.GROUPS;

    @Widget(title = "Group column", description = "Names each text's group, in words or by codes such as 0 and 1.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = ByGroups.class, type = Effect.EffectType.SHOW)
    @ValueReference(GroupColumn.class)
    @ValueProvider(GroupColumn.class)
    String groupColumn = "";

    @Widget(
            title = "Reference group",
            description = "The group that the others are compared with, such as the controls. If you leave it empty, it"
                    + " is the first in sorted order: 0 before 1, and \"no\" before \"yes\"." + ColumnValues.HELP)
    @ChoicesProvider(Groups.class)
    @ValueReference(Groups.class)
    @Effect(predicate = ByGroups.class, type = Effect.EffectType.SHOW)
    String reference = "";

    @Widget(title = "Outcome column", description = "The number that each score is correlated with.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @Effect(predicate = ByGroups.class, type = Effect.EffectType.HIDE)
    String outcomeColumn = "";

    @Widget(title = "Correlation", description = "How a score is correlated with the outcome.")
    @ValueSwitchWidget
    @Effect(predicate = ByGroups.class, type = Effect.EffectType.HIDE)
    CorrelationChoice correlation = CorrelationChoice.PEARSON;

    VariableParameters variables = new VariableParameters();

    @Widget(
            title = "Compare within languages",
            description = "Finds the effects in each language, pools them, and tests whether they differ. Differences"
                    + " between the languages then cannot pass for effects.")
    @ValueReference(UsesWithin.class)
    boolean useWithin;

    @Widget(title = "Within column", description = "Names each text's language, or another stratum such as its site.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = UsesWithin.class, type = Effect.EffectType.SHOW)
    @ValueReference(WithinColumn.class)
    @ValueProvider(WithinColumn.class)
    String withinColumn = "";

    @Widget(
            title = "Several texts per person",
            description =
                    "Texts from one person or conversation are alike, and counting them as independent makes p far"
                            + " too small. This gives cluster-robust errors.")
    @ValueReference(UsesClusters.class)
    boolean useClusters;

    @Widget(title = "Cluster column", description = "Names each text's person or conversation.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = UsesClusters.class, type = Effect.EffectType.SHOW)
    String clusterColumn = "";

    @Widget(title = "Adjust for covariates", description = "Holds other columns constant, such as age or gender.")
    @ValueReference(UsesCovariates.class)
    boolean useCovariates;

    @Widget(
            title = "Covariates",
            description = "A numeric column counts as a straight line, and any other as categories.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @TwinlistWidget
    @Effect(predicate = UsesCovariates.class, type = Effect.EffectType.SHOW)
    String[] covariates = {};

    @Advanced
    @Widget(
            title = "Categorical covariates",
            description = "Covariates whose numbers are codes of categories, such as sites 1, 2 and 3.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @TwinlistWidget
    @Effect(predicate = UsesCovariates.class, type = Effect.EffectType.SHOW)
    String[] categorical = {};

    @Widget(title = "Adjustment of p", description = "How p is adjusted for all the rows of a table together.")
    @ValueSwitchWidget
    AdjustmentChoice adjustment = AdjustmentChoice.BH;

    @Advanced
    @Widget(title = "Confidence level", description = "Of the intervals, as a share such as 0.95.")
    double confidence = 0.95;

    ImageParameters image = new ImageParameters();

    @Override
    public Settings complete(Settings fields) {
        boolean groups = comparedBy == ComparedBy.GROUPS;
        Settings settings = groups
                ? fields.with(GroupComparison.CORRELATION, GroupComparison.CORRELATION.byDefault())
                : fields.with(GroupComparison.REFERENCE, "");
        settings = Parameters.columnIf(groups, GroupComparison.GROUP, settings);
        settings = Parameters.columnIf(!groups, GroupComparison.OUTCOME, settings);
        settings = Parameters.columnIf(useWithin, GroupComparison.WITHIN, settings);
        settings = Parameters.columnIf(useClusters, GroupComparison.CLUSTER, settings);
        return Parameters.pickedIf(
                        useCovariates && (covariates.length > 0 || categorical.length == 0),
                        GroupComparison.COVARIATES,
                        covariates,
                        "covariate")
                .or(useCovariates ? settings : settings.with(GroupComparison.CATEGORICAL, List.of()));
    }

    static final class ByGroups extends WhenChosen<ComparedBy> {
        ByGroups() {
            super(ComparedBy.GROUPS);
        }
    }

    static final class GroupColumn extends GuessedColumn {
        GroupColumn() {
            super(GroupComparison.GROUP);
        }
    }

    static final class WithinColumn extends GuessedColumn {
        WithinColumn() {
            super(Guess::language);
        }
    }

    static final class UsesWithin implements BooleanReference {}

    static final class UsesClusters implements BooleanReference {}

    static final class UsesCovariates implements BooleanReference {}

    static final class Groups extends ColumnValues {
        Groups() {
            super(GroupColumn.class, "The first in sorted order");
        }
    }
}
