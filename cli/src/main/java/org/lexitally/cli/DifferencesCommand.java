package org.lexitally.cli;

import org.lexitally.engine.ops.compare.differences.Differences;
import picocli.CommandLine.Command;

@Command(
        name = "differences",
        description = "Measures how far each rater moves each variable from a reference rater.",
        footer = "lexitally differences --target talk --rater language --reference en scores.csv")
final class DifferencesCommand extends OperationCommand {
    DifferencesCommand() {
        super(Differences.OPERATION);
    }
}
