package org.lexitally.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.file.TextFile;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** How a command reads dictionaries and other lists of words. */
final class DictionaryFlags {
    private final CsvCommand command;
    private final Flags flags = new Flags();

    static final class Flags {
        @Option(names = "--dictionary-encoding", paramLabel = "NAME", description = "Where it differs from --encoding.")
        @Nullable
        String encoding;

        @ArgGroup(
                validate = false,
                heading = "%nHow to read the dictionaries, where that is not worked out by itself:%n")
        ReadingOptions reading = new ReadingOptions();
    }

    DictionaryFlags(CsvCommand command) {
        this.command = command;
    }

    void declare(CommandSpec spec) {
        spec.addMixin("dictionaries", CommandSpec.forAnnotatedObject(flags));
    }

    TextFile file(String argument) {
        return new InputFile(
                        argument,
                        command.main.in,
                        TextFile.encoding(flags.encoding == null ? command.encoding : flags.encoding),
                        false)
                .text();
    }

    Dictionary read(List<String> sources) {
        return Sources.read(sources, this::file, flags.reading.reading(), command.main::warn);
    }
}
