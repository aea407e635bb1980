package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.text.TextSettings;
import picocli.CommandLine.Option;

/** What the commands of both scorers share. */
abstract class ScorerCommand extends OperationCommand {
    @Option(
            names = "--keep-text",
            description = "Where each row is a file, give its text too. A spreadsheet cannot hold a long one.")
    boolean keepText;

    @Option(
            names = "--text-column",
            paramLabel = "C",
            description = "The column that holds the texts. Repeat it for several. Default: guessed, as in the node.")
    List<String> textColumns = new ArrayList<>();

    ScorerCommand(Operation operation) {
        super(operation);
    }

    @Override
    final boolean keepsText() {
        return keepText;
    }

    @Override
    final Settings complete(Settings flags) {
        refuseIf(
                flags.has(TableSettings.LAYOUT) && textColumns.size() < 2,
                "--text-layout is for several text columns. Give --text-column once for each.");
        return textColumns.isEmpty()
                ? flags
                : flags.with(TextSettings.TEXT_COLUMN, textColumns.get(0))
                        .with(TableSettings.MORE_TEXT_COLUMNS, textColumns.subList(1, textColumns.size()));
    }
}
