package org.lexitally.cli;

import picocli.CommandLine.Spec;
import picocli.CommandLine.Model.CommandSpec;
import org.lexitally.engine.file.TextFile;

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
