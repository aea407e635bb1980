package org.lexitally.cli;

import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.compare.separability.Separability;
import org.lexitally.engine.ops.compare.separability.Separability.PlotContent;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "separability",
        description = "Tells from a classifier's predictions whether it can recognize a text's language by its scores.",
        footer = "lexitally separability --language-column language --probabilities en,nl predictions.csv")
final class SeparabilityCommand extends OperationCommand {
    @Option(names = "--plot-aucs", description = "Plot the AUCs even where the table has components.")
    boolean plotsAucs;

    SeparabilityCommand() {
        // The pairs come first here, since their verdicts are the usual result.
        super(Separability.OPERATION.writes(Separability.PAIRS, Separability.LANGUAGES, Separability.PLOT, Plot.PAGE));
    }

    @Override
    Settings complete(Settings flags) {
        boolean hasAxes = flags.has(Separability.X) || flags.has(Separability.Y);
        boolean plotsDocuments = hasAxes || has("--grid");
        refuseIf(plotsAucs && plotsDocuments, "--plot-aucs cannot go with --x-column, --y-column or --grid.");
        refuseIf(
                (plotsAucs || plotsDocuments) && !has("--plot") && !has("--page-out"),
                "--x-column, --y-column, --grid and --plot-aucs need --plot or --page-out.");
        return flags.with(
                Separability.PLOT_CONTENT,
                plotsAucs ? PlotContent.AUCS : hasAxes ? PlotContent.DOCUMENTS : PlotContent.AUTOMATIC);
    }
}
