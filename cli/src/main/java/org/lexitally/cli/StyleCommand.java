package org.lexitally.cli;

import org.lexitally.engine.ops.score.style.StyleMatching;
import picocli.CommandLine.Command;

@Command(
        name = "style",
        description = "Measures how alike speakers are in their use of function words (LSM).",
        footer = "lexitally style --dictionary builtin:lexitally --language en --speaker who --group chat turns.csv")
final class StyleCommand extends OperationCommand {
    StyleCommand() {
        super(StyleMatching.OPERATION);
    }
}
