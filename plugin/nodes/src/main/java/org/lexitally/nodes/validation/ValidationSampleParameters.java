package org.lexitally.nodes.validation;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.ops.study.sample.ValidationSample;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

/** The enums here are what workflows store. They have the names of the engine's, and add a dialog's labels. */
final class ValidationSampleParameters implements Parameters {

    enum StrataChoice {
        @Label(value = "Nothing", description = "Every text has the same chance.")
        NONE,
        @Label(value = "Score", description = "Bands of a numeric column, from low to high.")
        SCORE,
        @Label(value = "Category", description = "Each value of a column, such as a label or a language.")
        CATEGORY
    }

    enum AllocationChoice {
        @Label(
                value = "In proportion",
                description = "The sample is a small copy of the table, so its agreement stands for the table's.")
        PROPORTIONAL,
        @Label(
                value = "Equally many",
                description =
                        "Rare scores are checked too. The sample's agreement then differs from the table's, since rare"
                                + " scores weigh more. What a small stratum cannot fill goes to the others.")
        EQUAL
    }

    @Widget(title = "Text column", description = "The string column that holds the texts.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @ValueReference(TextColumn.class)
    @ValueProvider(TextColumn.class)
    String textColumn = "";

    @Widget(title = "Sample size", description = "How many texts to draw. Every rater gets them all.")
    int size = 100;

    @Widget(title = "Number of raters", description = "How many sheets to make.")
    int raters = 2;

    @Widget(title = "Stratify by", description = "Strata are groups of rows that each get their share of the sample.")
    @ValueSwitchWidget
    @ValueReference(ChosenStrata.class)
    StrataChoice stratification = StrataChoice.NONE;

    @Widget(title = "Score column", description = "A row with no score cannot be drawn.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @Effect(predicate = ByScore.class, type = Effect.EffectType.SHOW)
    String scoreColumn = "";

    @Widget(
            title = "Number of bands",
            description = "They have about equally many rows. Equal scores stay together, so there may be fewer bands.")
    @Effect(predicate = ByScore.class, type = Effect.EffectType.SHOW)
    int bands = 5;

    @Widget(title = "Category column", description = "A row with no category cannot be drawn.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = ByCategory.class, type = Effect.EffectType.SHOW)
    String categoryColumn = "";

    @Widget(title = "Texts from each stratum", description = "How the sample is shared among the strata.")
    @ValueSwitchWidget
    @Effect(predicate = Unstratified.class, type = Effect.EffectType.HIDE)
    AllocationChoice allocation = AllocationChoice.PROPORTIONAL;

    @Widget(title = "Seed", description = "The same seed draws the same sample from the same table.")
    int seed = 1;

    @Advanced
    @Widget(
            title = "Shuffle each sheet anew",
            description = "Tiredness and the text before then affect the raters at different texts. Their ratings must"
                    + " be joined by Item, and never pasted side by side.")
    boolean shuffleEachSheet;

    static final class TextColumn extends GuessedColumn {
        TextColumn() {
            super(ValidationSample.TEXT_COLUMN);
        }
    }

    static final class ChosenStrata implements ParameterReference<StrataChoice> {}

    static final class ByScore extends WhenChosen<StrataChoice> {
        ByScore() {
            super(ChosenStrata.class, StrataChoice.SCORE);
        }
    }

    static final class ByCategory extends WhenChosen<StrataChoice> {
        ByCategory() {
            super(ChosenStrata.class, StrataChoice.CATEGORY);
        }
    }

    static final class Unstratified extends WhenChosen<StrataChoice> {
        Unstratified() {
            super(ChosenStrata.class, StrataChoice.NONE);
        }
    }
}
