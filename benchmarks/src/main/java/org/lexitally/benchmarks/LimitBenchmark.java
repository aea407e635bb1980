package org.lexitally.benchmarks;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.workflows.Backend;
import org.lexitally.workflows.Knime;

/** Inputs far larger than the heap, made of copies of smaller ones. */
final class LimitBenchmark {
    private static final int TARGETS = 10_000;
    static final int COPIES = 100;

    private LimitBenchmark() {}

    static void run(Workload work, int copies) throws Exception {
        Timing.table("Inputs larger than the heap", "Input", "Through", "Heap", "Seconds");
        Path texts = work.save("texts.csv", Workload.texts(work.english(), Workload.WORDS, Workload.LONG_TEXT, 0.05));
        command(
                Counted.of((long) copies * Workload.WORDS, "word"),
                "256m",
                texts,
                copies,
                CommandBenchmark.lexitally(work, "score", "--dictionary", work.dictionaryFile(6500), "-"));
        Path ratings = work.save("ratings.csv", Workload.ratings(TARGETS, 70));
        String many = Counted.of((long) copies * TARGETS, "target") + ", 4 raters, 70 variables";
        command(
                many,
                "2g",
                ratings,
                copies,
                CommandBenchmark.lexitally(work, "agreement", "--target", "target", "--rater", "rater", "-"));
        command(
                many,
                "2g",
                ratings,
                copies,
                CommandBenchmark.lexitally(
                        work, "differences", "--target", "target", "--rater", "rater", "--reference", "en", "-"));
        if (Knime.find().isPresent()) {
            nodes(
                    many,
                    work,
                    new Plan()
                            .table("input", ratings, copies)
                            .node(
                                    "Agreement",
                                    false,
                                    "statistics.Agreement3",
                                    "input:1",
                                    "targetColumn=target",
                                    "raterColumn=rater")
                            .node(
                                    "Paired Differences",
                                    false,
                                    "statistics.PairedDifferences",
                                    "input:1",
                                    "targetColumn=target",
                                    "raterColumn=rater",
                                    "reference=en"));
        }
    }

    /** Each copy's rows have its number before their first cell. */
    private static void command(String input, String heap, Path file, int copies, ProcessBuilder command)
            throws Exception {
        List<byte[]> lines = Files.readAllLines(file).stream()
                .map(line -> (line + "\n").getBytes(StandardCharsets.UTF_8))
                .toList();
        command.environment().put("JAVA_OPTS", "-Xmx" + heap);
        Footprint run = Footprint.of(command, pipe -> {
            pipe.write(lines.get(0));
            for (int copy = 0; copy < copies; copy++) {
                for (byte[] line : lines.subList(1, lines.size())) {
                    pipe.write((copy + "-").getBytes(StandardCharsets.UTF_8));
                    pipe.write(line);
                }
            }
        });
        Timing.row(input, "`" + command.command().get(2) + "`", heap, run.seconds());
    }

    private static void nodes(String input, Workload work, Plan plan) throws Exception {
        Knime knime = Knime.find().orElseThrow();
        for (Backend backend : Plan.backends(knime)) {
            plan.run(knime, backend, work).forEach((node, times) -> {
                if (!node.startsWith("input")) {
                    Timing.row(input, node + ", " + backend.title + " back end", "2g", times.seconds());
                }
            });
        }
    }
}
