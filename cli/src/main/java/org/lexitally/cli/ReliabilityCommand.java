package org.lexitally.cli;

import org.lexitally.engine.ops.score.reliability.Reliability;
import picocli.CommandLine.Command;

@Command(
        name = "reliability",
        description = "Tells whether the entries of each category go together in your texts.",
        footer = "lexitally reliability --dictionary moral.dic --entries-out entries.csv texts.csv")
final class ReliabilityCommand extends OperationCommand {
    ReliabilityCommand() {
        super(Reliability.OPERATION);
    }
}
