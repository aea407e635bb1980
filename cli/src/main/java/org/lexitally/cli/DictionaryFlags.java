package org.lexitally.cli;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.file.TextFile;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** How a command reads dictionaries and other lists of words. The flags apply to all of its files. */
final class DictionaryFlags {
    private final CsvCommand command;
    private final OptionSpec encoding = OptionSpec.builder("--dictionary-encoding")
            .type(String.class)
            .paramLabel("NAME")
            .description("Where it differs from --encoding.")
            .build();

    DictionaryFlags(CsvCommand command) {
        this.command = command;
    }

    void declare(CommandSpec spec) {
        ArgGroupSpec.Builder reading = ArgGroupSpec.builder()
                .validate(false)
                .heading("%nHow to read the dictionaries, where that is not worked out by itself:%n");
        ReadingSettings.ALL.stream().map(SettingFlag::of).forEach(reading::addArg);
        spec.addOption(encoding).addArgGroup(reading.build());
    }

    TextFile file(String argument) {
        Charset charset = TextFile.encoding(Objects.requireNonNullElse(encoding.getValue(), command.encoding));
        return new InputFile(argument, command.main.in, charset, false).text();
    }

    Dictionary read(List<String> sources) {
        return read(sources, null);
    }

    /** With {@code name} in the Dictionary column in place of each file's own, unless it is null. */
    Dictionary read(List<String> sources, @Nullable String name) {
        Settings reading = SettingFlag.read(ReadingSettings.ALL, encoding.command());
        return Sources.read(sources, this::file, reading, name, command.main::warn);
    }
}
