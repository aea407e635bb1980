package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.lexitally.engine.internal.csv.CsvOutput;

/** A scratch copy of an example workflow, whose input files a test may replace before it runs. */
final class Example {
    private final String name;
    private final Path scratch;
    private final Path folder;

    private Example(String name, Path scratch) throws IOException {
        this.name = name;
        this.scratch = scratch;
        folder = Knime.copy(Build.ROOT.resolve("examples").resolve(name), scratch);
    }

    /** The calling test is skipped where there is no KNIME. */
    static Example copy(String name, Path scratch) throws IOException {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        return new Example(name, scratch);
    }

    /** Those of all examples. */
    static List<String> names() throws IOException {
        try (Stream<Path> folders = Files.list(Build.ROOT.resolve("examples"))) {
            return folders.filter(folder -> Files.exists(folder.resolve("workflow.knime")))
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    /** A file of the public test data. The calling test is skipped where they are absent. */
    static Path publicData(String name) {
        Path file = Path.of(System.getProperty("lexitally.data"), name).normalize();
        assumeTrue(Files.exists(file), "No public test data in " + file);
        return file;
    }

    /** The lines of a gzipped file of the public test data. */
    static List<String> publicLines(String name) throws IOException {
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(publicData(name)))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    /** A file in the workflow's data folder. */
    Path data(String file) {
        return folder.resolve("data").resolve(file);
    }

    /** Replaces an input with a CSV file of these rows, of which the first is the header. */
    void replace(String file, List<String[]> rows) throws IOException {
        try (OutputStream out = Files.newOutputStream(data(file))) {
            var csv = new CsvOutput(out);
            rows.forEach(csv::row);
            csv.flush();
        }
    }

    /** The docs' figures on public data are for edition 2 of the built-in dictionary, which has the first six languages. */
    void useSecondEdition(int languages) throws IOException {
        new SavedSettings(folder)
                .set("Built_in Dictionary", "edition", 2)
                .set("Built_in Dictionary", "array-size", languages);
    }

    /** Runs all nodes, and returns KNIME's log. */
    String execute() throws IOException, InterruptedException {
        String log =
                Knime.find().orElseThrow().execute(folder, scratch, "-nosave").succeeded();
        assertThat(log).doesNotContain("CODING PROBLEM", "does not match spec");
        return log;
    }

    /** Runs all nodes, of which one must fail, and returns KNIME's log. */
    String refuse() throws IOException, InterruptedException {
        Run run = Knime.find().orElseThrow().execute(folder, scratch, "-nosave");
        assertThat(run.status()).as("%s", run.log()).isNotZero();
        assertThat(run.log()).doesNotContain("CODING PROBLEM");
        return run.log();
    }

    ResultTable result(String file) {
        return ResultTable.read(data("out/" + file));
    }

    List<String> column(String file, String column) {
        return result(file).column(column);
    }

    /** Checks results against the files of the same names in the test resources of this example. */
    void assertExpected(String... files) {
        Path expected = Build.ROOT.resolve("test-workflows/src/test/resources").resolve(name);
        for (String file : files) {
            result(file).assertHas(ResultTable.read(expected.resolve(file)), 1e-9);
        }
    }

    /** Checks that these images were written. The names have no extension. */
    void assertPlots(String... plots) {
        for (String plot : plots) {
            assertThat(data("out/" + plot + ".png")).isNotEmptyFile();
        }
    }
}
