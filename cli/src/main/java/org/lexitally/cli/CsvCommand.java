package org.lexitally.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.file.TextFile;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What the commands that read files and write one table have in common. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class CsvCommand implements Runnable {
    @ParentCommand
    Main main;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "Write the result here, and not to standard output. A table can be .csv, .tsv, .csv.gz or .xlsx.")
    @Nullable
    Path out;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Of the files that have no byte order mark. Default: UTF-8.")
    String encoding = "UTF-8";

    /** Adds the flags that are not declared by annotations. */
    abstract void declare(CommandSpec command);

    final InputFile file(String argument, boolean onePass) {
        return new InputFile(argument, main.in, TextFile.encoding(encoding), onePass);
    }
}
