package org.lexitally.engine.ops.compare.separability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.chart.RegionPlot;
import org.lexitally.engine.internal.chart.RegionPlot.Point;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.ops.StatisticsSettings;

/** The classification test of Dudău and Sava (2021), from any classifier's probabilities for its test rows. */
public final class Separability implements Operation.Job {
    /** What the plot shows. */
    public enum PlotContent {
        /** The documents on the first two columns of a PCA, or the AUCs where the table has none. */
        AUTOMATIC,
        /** The documents on the two columns that are named. */
        DOCUMENTS,
        AUCS
    }

    public static final Input PREDICTIONS = Input.of(
            "predictions",
            "Predictions",
            "The test rows, with their true language and each language's probability.",
            Input.Trait.NUMBERS);
    public static final Input GRID = Input.of(
            "grid",
            "Grid",
            "Predictions for evenly spaced values of both components, which colour the plot's background.",
            Input.Trait.OPTIONAL,
            Input.Trait.NUMBERS);

    /** The guess is the column that the probability columns name, or else one with a telling name. */
    public static final Setting<String> LANGUAGE = Setting.column(
                    "language-column", "True language column", "The column with the language that each row really has.")
            .guessedBy(input -> Probabilities.trainedOn(input).or(() -> Guess.language(input)));

    public static final Setting<List<String>> PROBABILITIES = Setting.columns(
            "probabilities",
            "Probability columns",
            "One column for each language, named after it. Default: all like \"P (language=en)\".");

    /** The default is the paper's border between low and moderate accuracy. */
    public static final Setting<Double> THRESHOLD =
            Setting.of("threshold", "Threshold", 0.7, "A pair is equivalent where its AUC is below this.");

    public static final Setting<PlotContent> PLOT_CONTENT =
            Setting.supplied("plot-aucs", "Plot", PlotContent.AUTOMATIC);
    public static final Setting<String> X = Setting.column(
            "x-column", "First component", "The plot's horizontal axis. Default: PC1, if the table has it.");
    public static final Setting<String> Y = Setting.column(
            "y-column", "Second component", "The plot's vertical axis. Default: PC2, if the table has it.");

    public static final Output LANGUAGES =
            Output.table("languages", "each language's sensitivity, specificity and F1.");
    public static final Output PAIRS = Output.table("pairs", "each pair's AUC, with its limits and a verdict.");
    public static final Output PLOT = Output.of(
            "plot",
            Output.Kind.PLOT,
            "Also draw the documents on two components, or else the AUCs, here as PNG or SVG.");

    public static final Operation OPERATION = Operation.of(Separability::new)
            .reads(PREDICTIONS, GRID)
            .takes(LANGUAGE, PROBABILITIES, THRESHOLD, PLOT_CONTENT, X, Y, StatisticsSettings.CONFIDENCE)
            .writes(LANGUAGES, PAIRS, PLOT, Plot.PAGE);

    private final Predictions predictions;
    private final double threshold;
    private final double z;
    private final @Nullable Components components;
    private final @Nullable Grid grid;

    private Separability(Context context) {
        Columns input = context.columns(PREDICTIONS);
        var probabilities = Probabilities.choose(input, context.get(PROBABILITIES));
        predictions = new Predictions(input, context.settings().require(LANGUAGE), probabilities);
        threshold = threshold(context.settings());
        z = new Confidence(context.get(StatisticsSettings.CONFIDENCE)).z();
        components = switch (context.get(PLOT_CONTENT)) {
            case AUTOMATIC -> Components.guess(input).orElse(null);
            case DOCUMENTS ->
                Components.of(
                        input, context.settings().require(X), context.settings().require(Y));
            case AUCS -> null;
        };
        if (!context.has(GRID)) {
            grid = null;
        } else if (components == null) {
            throw new InputException(
                    "A grid is connected, but there are no components to draw it on. Plot the documents on the two columns that the"
                            + " learner was trained on, or disconnect the grid.",
                    X);
        } else {
            grid = new Grid(context.columns(GRID), components, probabilities);
        }
        context.plan(LANGUAGES, Verdicts.LANGUAGE_COLUMNS);
        context.plan(PAIRS, Verdicts.pairLayout(z).columns());
    }

    /** The value of {@link #THRESHOLD}. One that is no AUC above chance is refused. */
    public static double threshold(Settings settings) {
        double threshold = settings.get(THRESHOLD);
        if (!(threshold > 0.5 && threshold <= 1)) {
            throw new InputException(
                    "The threshold is " + threshold + ". Give an AUC above 0.5 and up to 1, such as 0.7.", THRESHOLD);
        }
        return threshold;
    }

    @Override
    public void run(Context context) {
        Components axes = context.wants(PLOT) || context.wants(Plot.PAGE) ? components : null;
        List<Point> documents = predictions.read(context.table(PREDICTIONS, 0.6), axes, context::warn);
        var verdicts = new Verdicts(predictions, threshold, z, context::warn);
        MemoryTable languages = verdicts.languages();
        List<Verdicts.Pair> pairs = verdicts.pairs();
        context.write(LANGUAGES, () -> languages);
        context.write(PAIRS, () -> Verdicts.pairLayout(z).table(pairs));
        var plot = new SeparabilityPlot(pairs);
        if (axes == null || documents.isEmpty()) {
            context.drawAndShow(PLOT, () -> plot.aucs(threshold, z));
        } else {
            List<Point> regions = grid == null ? List.of() : grid.read(context.table(GRID, 0.2), context::warn);
            context.drawAndShow(
                    PLOT,
                    () -> plot.documents(
                            new RegionPlot(axes.x(), axes.y(), predictions.languages(), documents, regions)));
        }
    }
}
