package org.lexitally.cli;

import java.util.function.Supplier;
import org.lexitally.engine.api.Operation;
import picocli.CommandLine.Option;

/** What the commands of both scorers share. */
abstract class ScorerCommand extends OperationCommand {
    @Option(
            names = "--methods",
            description = "Also report the version, the dictionary, and every setting that changes a number.")
    boolean methods;

    ScorerCommand(Operation operation) {
        super(operation);
    }

    @Override
    final void published(String name, Supplier<String> value) {
        if (methods && name.equals("methods")) {
            main.note(value.get());
        }
    }
}
