package org.lexitally.nodes.equivalence;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.equivalence.Equivalence;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class EquivalenceTestParameters implements Parameters {
    enum VariableChoice {
        @Label(
                value = "All categories",
                description = "The scores but descriptors such as WC. The classifiers leave out a category that has"
                        + " subcategories, as the paper does.")
        CATEGORIES,
        @Label(value = "Picked", description = "Exactly those that you pick below.")
        PICKED
    }

    enum GrammarChoice {
        @Label(
                value = "By name",
                description = "Those that the built-in dictionary and LIWC count as function words, other grammar or"
                        + " informal language. The view lists them.")
        BY_NAME,
        @Label(value = "Picked", description = "Those that you pick below, with their subcategories.")
        PICKED
    }

    enum DetailChoice {
        @Label(
                value = "Classification",
                description = "Sensitivity, specificity and F1 for each scenario and language.")
        CLASSIFICATION,
        @Label(value = "Categories", description = "Whether each category can be pooled, with its ICCs.")
        CATEGORIES,
        @Label(value = "Split", description = "Which documents trained the classifiers, and which tested them.")
        SPLIT
    }

    @Widget(title = "Target column", description = "Names the document. Its translations share this value.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Target.class)
    @ValueProvider(GuessedColumn.Target.class)
    String targetColumn = "";

    @Widget(title = "Rater column", description = "Names the language.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(GuessedColumn.Rater.class)
    @ValueProvider(GuessedColumn.Rater.class)
    String raterColumn = "";

    @Widget(title = "Variables", description = "The categories to test.")
    @ValueSwitchWidget
    @ValueReference(PickingVariables.class)
    VariableChoice variables = VariableChoice.CATEGORIES;

    @Widget(title = "Picked variables", description = "The node stops if the input lacks one of them.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @TwinlistWidget
    @Effect(predicate = PickingVariables.class, type = Effect.EffectType.SHOW)
    String[] pickedVariables = {};

    @Widget(title = "Grammar categories", description = "What the two scenarios with content categories leave out.")
    @ValueSwitchWidget
    @ValueReference(PickingGrammar.class)
    GrammarChoice grammar = GrammarChoice.BY_NAME;

    @Widget(title = "Picked grammar categories", description = "All other categories count as content.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @TwinlistWidget
    @Effect(predicate = PickingGrammar.class, type = Effect.EffectType.SHOW)
    String[] pickedGrammar = {};

    @Widget(
            title = "Lowest ICC",
            description = "A category with a lower ICC(3,1) cannot be pooled. The paper takes 0.5. Take 0.75 to demand"
                    + " good agreement.")
    double lowestIcc = 0.5;

    @Widget(title = "Second table", description = "What the port Details gives.")
    @ValueSwitchWidget
    DetailChoice detail = DetailChoice.CLASSIFICATION;

    ImageParameters image = new ImageParameters();

    @Advanced
    @Widget(title = "Threshold", description = "A pair of languages is equivalent where its AUC is below this.")
    double threshold = 0.7;

    @Advanced
    @Widget(
            title = "Seed",
            description = "The same seed splits the same documents in the same way, in whatever order the rows are.")
    int seed = 1;

    @Advanced
    @Widget(title = "Confidence level", description = "Of the confidence intervals, as a share such as 0.95.")
    double confidence = 0.95;

    @Override
    public Settings complete(Settings fields) {
        return fields.or(Parameters.pickedIf(
                        variables == VariableChoice.PICKED, StatisticsSettings.VARIABLES, pickedVariables, "variable"))
                .or(Parameters.pickedIf(
                        grammar == GrammarChoice.PICKED, Equivalence.GRAMMAR, pickedGrammar, "category"));
    }

    static final class PickingVariables extends WhenChosen<VariableChoice> {
        PickingVariables() {
            super(VariableChoice.PICKED);
        }
    }

    static final class PickingGrammar extends WhenChosen<GrammarChoice> {
        PickingGrammar() {
            super(GrammarChoice.PICKED);
        }
    }
}
