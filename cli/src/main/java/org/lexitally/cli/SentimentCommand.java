package org.lexitally.cli;

import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import picocli.CommandLine.Command;

@Command(
        name = "sentiment",
        description = "Adds a score from negative to positive to each row of a table.",
        footer = "lexitally sentiment --dictionary builtin:lexitally --language en --score bounded reviews.csv")
final class SentimentCommand extends ScorerCommand {
    SentimentCommand() {
        super(SentimentScorer.OPERATION);
    }
}
