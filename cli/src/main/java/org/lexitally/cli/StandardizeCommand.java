package org.lexitally.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.compare.standardize.Standardizer.Method;
import org.lexitally.engine.ops.compare.standardize.Standardizer.Scope;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "standardize",
        description = "Replaces scores by z-scores, so that languages can be pooled. Standardizing within groups also"
                + " erases real differences between them.",
        footer = "lexitally standardize --group language --table-out norms.csv scores.csv")
final class StandardizeCommand extends OperationCommand {
    private static final List<String> NOT_WITH_APPLY =
            List.of("--grand-mean", "--center", "--columns", "--table-out", "--shares-out", "--plot");

    /** Declared here, so that its help promises no guess: which scope is right is for the user to say. */
    @Option(names = "--group", paramLabel = "C", description = "Standardize within each value of this column.")
    @Nullable
    String group;

    @Option(names = "--grand-mean", description = "Standardize over all rows.")
    boolean grandMean;

    @Option(names = "--center", description = "Subtract the mean, and do not divide by the SD.")
    boolean center;

    @Option(names = "--table-out", paramLabel = "FILE", description = "Also write the table that --apply takes.")
    @Nullable
    Path tableOut;

    StandardizeCommand() {
        super(Standardizer.OPERATION, StandardizerApply.OPERATION);
    }

    @Override
    Operation operation() {
        return has("--apply") ? StandardizerApply.OPERATION : Standardizer.OPERATION;
    }

    @Override
    Settings complete(Settings flags) {
        refuseIf(
                has("--apply") && NOT_WITH_APPLY.stream().anyMatch(this::has),
                "--apply takes the method and the columns from its table. Only --group can go with it.");
        refuseIf(
                !has("--apply") && grandMean == (group != null),
                "Give either --group with the column of languages, or --grand-mean.");
        refuseIf(grandMean && has("--shares-out"), "--shares-out needs --group, since the shares lie between groups.");
        return flags.with(Standardizer.SCOPE, grandMean ? Scope.GRAND_MEAN : Scope.GROUPS)
                .with(Standardizer.METHOD, center ? Method.CENTER : Method.Z_SCORE);
    }
}
