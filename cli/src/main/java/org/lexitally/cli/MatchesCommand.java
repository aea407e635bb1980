package org.lexitally.cli;

import org.lexitally.engine.ops.score.matches.MatchFinder;
import picocli.CommandLine.Command;

@Command(
        name = "matches",
        description = "Shows which words made each score, in their context.",
        footer = "lexitally matches --dictionary builtin:lexitally --language en --page-out matches.html texts.csv")
final class MatchesCommand extends OperationCommand {
    MatchesCommand() {
        super(MatchFinder.OPERATION);
    }
}
