package org.lexitally.spark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.lexitally.cli.Sources;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.text.StopWords;

/** Reads a stage's tables on the driver, from any file system that Spark knows. They are named as on the command line. */
final class InputFiles {
    private InputFiles() {}

    static FileSystem system(Path file) throws IOException {
        return file.getFileSystem(SparkSession.active().sparkContext().hadoopConfiguration());
    }

    /** Copies the rows, so the files are not needed afterwards. */
    static HeldTable read(Input input, List<String> sources, Consumer<String> warnings) {
        try {
            return HeldTable.of(input.title(), open(input, sources, warnings));
        } catch (InputException mistake) {
            // These point to settings for reading, which a stage does not have.
            String remedy = mistake.argument().isPresent() && input.equals(DictionaryTable.INPUT)
                    ? " The command \"lexitally dictionary\" has settings for reading it, and writes a CSV file that needs none."
                    : "";
            throw new InputException(mistake.getMessage() + remedy, input);
        }
    }

    private static Table open(Input input, List<String> sources, Consumer<String> warnings) {
        if (sources.isEmpty()) {
            throw new InputException("No file is named.");
        }
        if (input.equals(DictionaryTable.INPUT)) {
            return DictionaryTable.of(Sources.read(sources, InputFiles::file, Settings.DEFAULTS, null, warnings));
        }
        if (input.equals(StopWords.INPUT)) {
            return sources.stream()
                    .map(source -> StopWords.read(file(source), warnings))
                    .reduce(StopWords.NONE, StopWords::plus)
                    .table();
        }
        if (sources.size() > 1) {
            throw new InputException("Name one file, and not " + sources.size() + ".");
        }
        TextFile file = file(sources.get(0));
        return input.is(Input.Trait.NUMBERS)
                ? CsvTable.open(file, input::fits, CsvTable.ShortRows.ARE_REFUSED, warnings)
                        .withNumbers()
                : CsvTable.open(file, input::fits, CsvTable.ShortRows.ARE_PADDED, warnings);
    }

    private static TextFile file(String name) {
        var path = new Path(name);
        return new TextFile(name, () -> system(path).open(path), StandardCharsets.UTF_8);
    }
}
