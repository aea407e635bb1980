package org.lexitally.cli;

import org.lexitally.engine.file.TextFile;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that reads dictionary files. */
abstract class DictionaryUser extends CsvCommand {
    final DictionaryFlags flags = new DictionaryFlags(this);

    @Spec
    final void declare(CommandSpec spec) {
        flags.declare(spec);
    }

    final TextFile dictionaryFile(String argument) {
        return flags.file(argument);
    }
}
