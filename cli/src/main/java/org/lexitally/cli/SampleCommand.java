package org.lexitally.cli;

import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.study.sample.ValidationSample;
import org.lexitally.engine.ops.study.sample.ValidationSample.Stratification;
import picocli.CommandLine.Command;

@Command(
        name = "sample",
        description = "Draws a random sample of texts for people to rate blind, with a key to their rows.",
        footer = "lexitally sample --size 50 --by-score positive --out sheets.csv --key-out key.csv scores.csv")
final class SampleCommand extends OperationCommand {
    SampleCommand() {
        super(ValidationSample.OPERATION);
    }

    @Override
    boolean hasNumbers(Input input) {
        return has("--by-score");
    }

    @Override
    Settings complete(Settings flags) {
        boolean byScore = flags.has(ValidationSample.SCORE);
        boolean byCategory = flags.has(ValidationSample.CATEGORY);
        refuseIf(byScore && byCategory, "Give either --by-score or --by-category.");
        refuseIf(flags.has(ValidationSample.BANDS) && !byScore, "--bands needs --by-score.");
        refuseIf(
                flags.has(ValidationSample.ALLOCATION) && !byScore && !byCategory,
                "--allocation needs --by-score or --by-category.");
        return flags.with(
                ValidationSample.STRATIFY,
                byScore ? Stratification.SCORE : byCategory ? Stratification.CATEGORY : Stratification.NONE);
    }
}
