package org.lexitally.cli;

import org.lexitally.engine.ops.dictionary.explain.Explainer;
import picocli.CommandLine.Command;

@Command(
        name = "explain",
        description = "Finds the entries that make a category disagree across languages, and the words that it lacks.",
        footer = "lexitally explain --dictionary words.csv --target talk --additions-out additions.csv talks.csv")
final class ExplainCommand extends OperationCommand {
    ExplainCommand() {
        super(Explainer.OPERATION);
    }
}
