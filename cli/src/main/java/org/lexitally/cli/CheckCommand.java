package org.lexitally.cli;

import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.dictionary.check.Checker;
import picocli.CommandLine.Command;

@Command(
        name = "check",
        description = "Lists what is wrong with a dictionary, and how it fares on a corpus.",
        footer = "lexitally check --dictionary en=moral.dic --language en --unmatched-out unmatched.csv texts.csv")
final class CheckCommand extends OperationCommand {
    CheckCommand() {
        super(Checker.OPERATION);
    }

    @Override
    Settings complete(Settings flags) {
        boolean unmatched =
                table(flag("--table", "")).equals(Checker.UNMATCHED) || has(OutputFlags.name(Checker.UNMATCHED));
        refuseIf(
                unmatched && spec.positionalParameters().get(0).getValue() == null,
                "Unmatched words come from a corpus. Name its file.");
        return flags;
    }
}
