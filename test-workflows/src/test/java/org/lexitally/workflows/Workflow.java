package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A scratch copy of a test workflow, and the checks in its folder {@code expected}, which docs/contributing.md lists. */
final class Workflow {
    private static final String NTREX = "data/ntrex.csv";

    private final Path scratch;
    private final Path folder;
    private final Path results;

    Workflow(Path original, Path scratch) throws IOException {
        this.scratch = scratch;
        folder = Knime.copy(original, scratch);
        results = folder.resolve("data/out");
    }

    /** Runs it, and then opens what that run saved and runs it again. */
    void check(Knime knime) throws IOException, InterruptedException {
        for (String bundle : lines("needs.txt")) {
            assumeTrue(knime.version(bundle).isPresent(), "This KNIME lacks " + bundle);
        }
        List<Path> fromCommands = runCommands();
        List<Path> tables = expectedTables();
        List<String> errors = lines("errors.txt");
        List<String> messages =
                Stream.concat(errors.stream(), lines("warnings.txt").stream()).toList();
        for (int round = 1; round <= 2; round++) {
            Run run = knime.execute(folder, scratch);
            assertThat(run.status() == 0)
                    .as("Whether the run succeeded%n%s", run.log())
                    .isEqualTo(errors.isEmpty());
            assertThat(run.log()).doesNotContain("CODING PROBLEM");
            messages.forEach(message -> assertThat(run.log()).contains(message));
            for (Path table : tables) {
                result(table).assertHas(ResultTable.read(table), 1e-9);
            }
            for (Path table : fromCommands) {
                assertThat(result(table).names())
                        .isEqualTo(ResultTable.read(table).names());
                result(table).assertHas(ResultTable.read(table), 0);
            }
            if (Files.exists(results)) {
                Files.move(results, scratch.resolve("round-" + round));
            }
        }
    }

    private ResultTable result(Path expected) {
        return ResultTable.read(results.resolve(expected.getFileName().toString()));
    }

    private List<Path> runCommands() throws IOException, InterruptedException {
        List<Path> written = new ArrayList<>();
        for (String line : lines("commands.txt")) {
            if (line.contains(NTREX)) {
                Ntrex.write(folder.resolve(NTREX));
            }
            String data = Matcher.quoteReplacement(folder.resolve("data") + "/");
            List<String> command = Stream.of(line.split(" "))
                    .map(word -> word.replaceFirst("^(\\w+=)?data/", "$1" + data))
                    .toList();
            Run.of(scratch, Build.lexitally(command)).succeeded();
            written.add(scratch.resolve(command.get(command.indexOf("--out") + 1)));
        }
        return written;
    }

    private List<Path> expectedTables() throws IOException {
        assertThat(folder.resolve("expected")).as("A test workflow's checks").isNotEmptyDirectory();
        try (Stream<Path> files = Files.list(folder.resolve("expected"))) {
            return files.filter(file -> file.toString().endsWith(".csv"))
                    .sorted()
                    .toList();
        }
    }

    private List<String> lines(String name) throws IOException {
        Path file = folder.resolve("expected").resolve(name);
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }
}
