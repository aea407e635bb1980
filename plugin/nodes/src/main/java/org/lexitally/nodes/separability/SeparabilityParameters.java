package org.lexitally.nodes.separability;

import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.compare.separability.Separability;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class SeparabilityParameters implements Parameters {

    enum ProbabilityChoice {
        @Label(value = "The predictor's", description = "All columns that are named like \"P (language=en)\".")
        PREDICTOR,
        @Label(value = "Picked", description = "Those that you pick below.")
        PICKED
    }

    enum PlotChoice {
        @Label(
                value = "Automatic",
                description = "The documents on the first two columns of a PCA. The AUCs, if the table has none.")
        AUTOMATIC,
        @Label(value = "Documents", description = "The documents on two columns that you choose.")
        DOCUMENTS,
        @Label(value = "AUCs", description = "Each pair's AUC with its limits, against the threshold.")
        AUCS
    }

    @Widget(
            title = "True language column",
            description = "The language that each row really has. It may be spelt otherwise than in the probability"
                    + " columns, as English is for en.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(LanguageColumn.class)
    @ValueProvider(LanguageColumn.class)
    String languageColumn = "";

    @Widget(title = "Probability columns", description = "One column for each language, with values from 0 to 1.")
    @ValueSwitchWidget
    @ValueReference(Picking.class)
    ProbabilityChoice probabilities = ProbabilityChoice.PREDICTOR;

    @Widget(
            title = "Picked columns",
            description = "Each is named as a predictor names it, or just after its language.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] pickedProbabilities = {};

    @Widget(
            title = "Threshold",
            description =
                    "A pair of languages is equivalent where its AUC is below this, unless the classifier learnt nothing.")
    double threshold = 0.7;

    @TextMessage(Limits.class)
    @Nullable
    Void limits;

    @Widget(title = "Plot", description = "What the view and the image show. It does not change the tables.")
    @ValueSwitchWidget
    @ValueReference(PlottingDocuments.class)
    PlotChoice plot = PlotChoice.AUTOMATIC;

    @Widget(title = "First component", description = "The horizontal axis.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @Effect(predicate = PlottingDocuments.class, type = Effect.EffectType.SHOW)
    String firstComponent = "";

    @Widget(title = "Second component", description = "The vertical axis.")
    @ChoicesProvider(ColumnChoices.Numbers.class)
    @Effect(predicate = PlottingDocuments.class, type = Effect.EffectType.SHOW)
    String secondComponent = "";

    @Advanced
    @Widget(title = "Confidence level", description = "Of the limits of the AUC, as a share such as 0.95.")
    double confidence = 0.95;

    @Migrate(loadDefaultIfAbsent = true)
    ImageParameters image = new ImageParameters();

    @Override
    public Settings complete(Settings fields) {
        boolean isPicked = probabilities == ProbabilityChoice.PICKED;
        return fields.or(
                Parameters.pickedIf(isPicked, Separability.PROBABILITIES, pickedProbabilities, "probability column"));
    }

    static final class LanguageColumn extends GuessedColumn {
        LanguageColumn() {
            super(Separability.LANGUAGE);
        }
    }

    static final class Picking extends WhenChosen<ProbabilityChoice> {
        Picking() {
            super(ProbabilityChoice.PICKED);
        }
    }

    static final class PlottingDocuments extends WhenChosen<PlotChoice> {
        PlottingDocuments() {
            super(PlotChoice.DOCUMENTS);
        }
    }

    static final class Limits extends Notice {
        Limits() {
            super(
                    "A low AUC does not prove that scores agree",
                    "After standardizing within languages, a linear classifier is all but sure to fail. Check Agreement"
                            + " too.");
        }
    }
}
