package org.lexitally.cli;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.file.TextFile;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** A command that reads dictionary files. */
abstract class DictionaryUser extends CsvCommand {
    @Option(names = "--dictionary-encoding", paramLabel = "NAME", description = "Where it differs from --encoding.")
    @Nullable
    String dictionaryEncoding;

    @ArgGroup(validate = false, heading = "%nHow to read the dictionaries, where that is not worked out by itself:%n")
    ReadingOptions reading = new ReadingOptions();

    final TextFile dictionaryFile(String argument) {
        return new InputFile(
                        argument,
                        main.in,
                        TextFile.encoding(dictionaryEncoding == null ? encoding : dictionaryEncoding),
                        false)
                .text();
    }
}
