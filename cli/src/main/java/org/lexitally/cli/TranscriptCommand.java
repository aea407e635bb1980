package org.lexitally.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.text.transcript.TranscriptReader;
import org.lexitally.engine.ops.text.transcript.TranscriptSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "transcript",
        description = "Gives a row for each turn of transcripts in plain text, Word, WebVTT, SRT or CHAT.",
        footer = "lexitally transcript --leave-out Interviewer interviews --out turns.csv")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TranscriptCommand extends OperationCommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Transcripts, or folders of them. Give - for standard input.")
    List<String> names;

    TranscriptCommand() {
        super(withoutTable(TranscriptReader.OPERATION));
    }

    /** Only KNIME has whole files in the cells of a table. */
    private static Operation withoutTable(Operation whole) {
        List<Setting<?>> settings = whole.settings().stream()
                .filter(setting -> setting.kind() != Setting.Kind.COLUMN)
                .toList();
        return new Operation(List.of(), settings, whole.outputs(), whole.hasMethods(), whole.planner());
    }

    @Override
    Settings complete(Settings flags) {
        return flags.with(
                TranscriptReader.SOURCES, names.stream().map(this::source).toList());
    }

    private TranscriptSource source(String name) {
        return (charset, warnings) -> !new File(name).isDirectory()
                ? List.of(file(name, false).text())
                : TranscriptSource.namesIn(Path.of(name), warnings).stream()
                        .map(own -> file(Path.of(name, own).toString(), false).text())
                        .toList();
    }
}
