package org.lexitally.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.workflows.Backend;
import org.lexitally.workflows.Knime;

/** Millions of sentences through Category Scorer and both standardizers, beside the command that scores them. */
final class RowBenchmark {
    static final int ROWS = 10_000_000;

    /** The input is made of copies of so many rows. */
    private static final int BLOCK = 100_000;

    private static final List<String> NODES =
            List.of("Category Scorer", "Language Standardizer", "Language Standardizer (Apply)");

    private RowBenchmark() {}

    /** The default back end gets a tenth of the rows. */
    static void run(Knime knime, Workload work, int rows) throws Exception {
        Path block = sentences(work);
        Timing.table(
                "Rows of one sentence with 82 scores",
                "Back end",
                "Rows",
                "Through",
                "Seconds",
                "Times `score`",
                "Processor seconds");
        for (Backend backend : Plan.backends(knime)) {
            int copies = Math.max(1, rows / BLOCK / (backend == Backend.DEFAULT ? 10 : 1));
            double count = (double) copies * BLOCK;
            double command = score(work, block, copies);
            Timing.row(backend.title, count, "`score`", command, 1.0, Double.NaN);
            Map<String, Plan.Times> times = new Plan()
                    .table("texts", block, copies)
                    .reader("dictionary", false, work.dictionaryFile(6500))
                    .node(NODES.get(0), false, "text.CategoryScorer2", "texts:1,dictionary:1")
                    .node(
                            NODES.get(1),
                            false,
                            "statistics.LanguageStandardizer3",
                            "Category Scorer:1",
                            "groupColumn=group")
                    .node(
                            NODES.get(2),
                            false,
                            "statistics.LanguageStandardizerApply",
                            "Category Scorer:1,Language Standardizer:2")
                    .run(knime, backend, work);
            for (String node : NODES) {
                Plan.Times run = Plan.of(times, node);
                Timing.row(backend.title, count, node, run.seconds(), run.seconds() / command, run.processor());
            }
        }
    }

    private static Path sentences(Workload work) throws IOException {
        List<String> english = work.english();
        var table = new MemoryTable(Columns.of(Column.integer("id"), Column.text("group"), Column.text("text")));
        IntStream.range(0, BLOCK).forEach(row -> table.add(row, "g" + row % 4, english.get(row % english.size())));
        return work.save("texts.csv", table);
    }

    /** The seconds of the whole process, which reads a file and whose output is dropped. */
    private static double score(Workload work, Path block, int copies) throws IOException, InterruptedException {
        List<String> lines = Files.readAllLines(block);
        Path file = work.folder().resolve("rows.csv");
        try {
            try (BufferedWriter out = Files.newBufferedWriter(file)) {
                out.write(lines.get(0) + "\n");
                for (int copy = 0; copy < copies; copy++) {
                    for (String line : lines.subList(1, lines.size())) {
                        out.write(copy + "-" + line + "\n");
                    }
                }
            }
            return Footprint.median(
                            1,
                            CommandBenchmark.lexitally(work, "score", "--dictionary", work.dictionaryFile(6500), file))
                    .seconds();
        } finally {
            Files.deleteIfExists(file);
        }
    }
}
