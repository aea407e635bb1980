package org.lexitally.cli;

import org.lexitally.engine.ops.text.tokenize.WordLister;
import picocli.CommandLine.Command;

@Command(
        name = "tokenize",
        description = "Lists the words or n-grams of each text, as the score command counts them.",
        footer = "lexitally tokenize --language en --stop-words builtin --add-stems texts.csv")
final class TokenizeCommand extends OperationCommand {
    TokenizeCommand() {
        super(WordLister.OPERATION);
    }
}
