package org.lexitally.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvLine;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.internal.csv.CsvTable;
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

    final InputFile file(String argument, boolean onePass) {
        return new InputFile(argument, main.in, TextFile.encoding(encoding), onePass);
    }

    /** A table whose header has the needed columns. */
    final CsvTable table(String argument, boolean onePass, List<String> needed) {
        return CsvTable.open(
                file(argument, onePass).text(),
                columns -> !needed.isEmpty()
                        && needed.stream().allMatch(name -> columns.find(name).isPresent()),
                CsvTable.ShortRows.ARE_REFUSED,
                main::warn);
    }

    final void write(Consumer<CsvOutput> content) {
        OutputFile.write(out, main.out, content);
    }

    /** The row as it was written, and then these numbers. */
    static CsvLine appended(Row row, Columns columns, double[] numbers) {
        return new CsvLine(columns.size() + numbers.length)
                .texts(row, columns.size())
                .numbers(numbers);
    }
}
