package org.lexitally.cli;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command of the three nodes that give a dictionary, and of Dictionary Writer. */
@Command(
        name = "dictionary",
        description = "Gives dictionaries as one table, with a row for each entry and category, or in another format.",
        footer = "lexitally dictionary en=moral.dic nl=moraal.xlsx --out moral.csv")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DictionaryCommand extends CsvCommand {
    private static final List<Setting<?>> WRITING = List.of(DictionaryWriter.FORMAT, DictionaryWriter.ACCEPT_CHANGES);

    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = DictionaryTable.SOURCES)
    List<String> sources;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "Make the files one dictionary of this name. Default: each has the name of its file.")
    @Nullable
    String name;

    private final DictionaryFlags dictionaries = new DictionaryFlags(this);
    private CommandSpec spec;

    @Override
    void declare(CommandSpec command) {
        spec = command;
        WRITING.stream().map(SettingFlag::of).forEach(command::addOption);
        dictionaries.declare(command);
    }

    @Override
    public void run() {
        Table table = DictionaryTable.of(dictionaries.read(sources, name));
        String file = Objects.toString(out, "");
        Settings settings = SettingFlag.read(WRITING, spec).with(DictionaryWriter.FILE_NAME, file);
        if (settings.get(DictionaryWriter.FORMAT) == Target.AUTO
                && Target.of(file).isEmpty()) {
            OutputFile.write(out, main.out, table);
            return;
        }
        Run.Result written = Run.of(DictionaryWriter.OPERATION)
                .with(DictionaryTable.INPUT, table)
                .with(settings)
                .execute();
        written.warnings().forEach(main::warn);
        byte[] text = written.text(DictionaryWriter.TEXT).getBytes(StandardCharsets.UTF_8);
        OutputFile.writeBytes(out, main.out, bytes -> bytes.write(text));
    }
}
