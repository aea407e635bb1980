package org.lexitally.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.Folder;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.internal.csv.SheetRecords;
import org.lexitally.engine.internal.ratings.SampleColumns;
import org.lexitally.engine.ops.study.calibrate.Calibrator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "calibrate",
        description = "Checks a score against people's ratings of a sample, and estimates the mean rating that they"
                + " would give each group.",
        footer = "lexitally calibrate --score sadness --rating sad --scale 1..5 --group language scores.csv")
final class CalibrateCommand extends OperationCommand {
    @Option(
            names = "--sheets",
            paramLabel = "FILE",
            description = "That sample's sheets, as the raters filled them in: CSV or .xlsx. Repeat it for each file,"
                    + " or name their folder.")
    List<String> sheets = new ArrayList<>();

    CalibrateCommand() {
        super(Calibrator.OPERATION);
    }

    @Override
    Optional<Table> readOwn(Input input) {
        if (input.equals(Calibrator.KEY)) {
            return has("--key") ? Optional.of(open(flag("--key", ""))) : Optional.empty();
        }
        List<Table> files =
                sheets.stream().flatMap(this::files).map(this::openSheet).toList();
        return files.isEmpty() ? Optional.empty() : Optional.of(new StackedTables(files));
    }

    private Stream<String> files(String argument) {
        Path path = InputFile.path(argument);
        if (!Files.isDirectory(path)) {
            return Stream.of(argument);
        }
        try {
            List<Path> files = Folder.files(path);
            refuseIf(files.isEmpty(), "The folder " + argument + " has no sheets.");
            return files.stream().map(Path::toString);
        } catch (IOException e) {
            throw new InputException("The folder " + argument + " cannot be read.", Calibrator.SHEETS);
        }
    }

    /** Each file is checked by itself, since among the others its rows would only seem to have empty cells. */
    private Table openSheet(String name) {
        Table sheet = open(name);
        for (String column : List.of(SampleColumns.ITEM, flag("--rating", SampleColumns.RATING))) {
            if (sheet.columns().find(column).isEmpty()) {
                throw InputException.unknown(
                        name + " is given as a sheet, and has no column \"" + column + "\".",
                        column,
                        sheet.columns().names(),
                        Calibrator.SHEETS);
            }
        }
        return sheet;
    }

    private Table open(String name) {
        TextFile text = file(name, false).text();
        Predicate<Columns> isHeader =
                columns -> columns.find(SampleColumns.ITEM).isPresent();
        return name.toLowerCase(Locale.ROOT).endsWith(".xlsx")
                ? CsvTable.open(new SheetRecords(text, SheetRecords.SHEET.byDefault()), isHeader, main::warn)
                : CsvTable.open(text, isHeader, CsvTable.ShortRows.ARE_PADDED, main::warn);
    }
}
