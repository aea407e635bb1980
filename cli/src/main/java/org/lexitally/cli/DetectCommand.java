package org.lexitally.cli;

import org.lexitally.engine.ops.text.detect.LanguageDetection;
import picocli.CommandLine.Command;

@Command(
        name = "detect",
        description = "Adds each text's language, or leaves it missing where that is unclear.",
        footer = "lexitally detect --candidates en,nl posts.csv")
final class DetectCommand extends OperationCommand {
    DetectCommand() {
        super(LanguageDetection.OPERATION);
    }
}
