package org.lexitally.cli;

import org.lexitally.engine.ops.score.categories.CategoryScorer;
import picocli.CommandLine.Command;

@Command(
        name = "score",
        description = "Adds word counts and category scores to each row of a table.",
        footer = "lexitally score --dictionary builtin:lexitally --language en essays.csv --out scores.csv")
final class ScoreCommand extends ScorerCommand {
    ScoreCommand() {
        super(CategoryScorer.OPERATION);
    }
}
