package org.lexitally.benchmarks;

import static org.lexitally.benchmarks.Workload.LONG_TEXT;
import static org.lexitally.benchmarks.Workload.ONE_SENTENCE;
import static org.lexitally.benchmarks.Workload.WORDS;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.file.CsvTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Table;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Knime;

/**
 * The nodes in a newly started KNIME. In the workflows beside this module they run one after another, and KNIME's
 * Timer Info node gives their times.
 */
final class NodeBenchmark {
    private static final int TAGGER_WORDS = 1_000_000;
    private static final int TAGGER_ENTRIES = 6000;
    private static final List<String> TAGGER_ROUTE =
            List.of("Strings to Document", "Dictionary Tagger", "Bag Of Words Creator", "TF");

    private NodeBenchmark() {}

    static void run(Workload work) throws Exception {
        Knime knime = Knime.find().orElse(null);
        if (knime == null) {
            System.out.println("\nKNIME_HOME is not set, so the nodes are not timed.");
            return;
        }
        List<Map<String, Double>> runs = List.of(
                nodes(knime, work, 100_000, LONG_TEXT, 1753),
                nodes(knime, work, WORDS, LONG_TEXT, 17_530),
                nodes(knime, work, WORDS, ONE_SENTENCE, 17_530));
        Timing.table(
                "Nodes in KNIME " + knime.version("org.knime.core").orElseThrow() + ", seconds",
                "Node",
                "100,000 words; 1,753 targets",
                "10 million words, long; 17,530 targets",
                "The same, short texts");
        for (String node : runs.get(0).keySet()) {
            Timing.row(node, seconds(runs.get(0), node), seconds(runs.get(1), node), seconds(runs.get(2), node));
        }
        workbench(knime, work);
        if (knime.version("org.knime.ext.textprocessing").isPresent()) {
            taggerRoute(knime, work);
        }
    }

    private static double seconds(Map<String, Double> run, String node) {
        return Objects.requireNonNull(run.get(node), node);
    }

    private static Map<String, Double> nodes(Knime knime, Workload work, int words, int wordsPerText, int targets)
            throws Exception {
        return time(
                knime,
                work,
                "nodes",
                Map.of(
                        "texts.csv", work.save("texts.csv", Workload.texts(work.english(), words, wordsPerText, 0)),
                        "ratings.csv", work.save("ratings.csv", Workload.ratings(targets)),
                        "entries.dic", work.dictionaryFile(6500)));
    }

    private static void workbench(Knime knime, Workload work) throws Exception {
        Map<String, Double> small = conversations(knime, work, 100_000);
        Map<String, Double> large = conversations(knime, work, 2_000_000);
        Timing.table("Nodes on conversations, seconds", "Node", "100,000 words", "2 million words");
        for (String node : small.keySet()) {
            Timing.row(node, seconds(small, node), seconds(large, node));
        }
    }

    /** Each has twenty turns of about five sentences, which two speakers take in turn. */
    private static Map<String, Double> conversations(Knime knime, Workload work, int words) throws Exception {
        var turns = new MemoryTable(
                Columns.of(Column.integer("conversation"), Column.integer("speaker"), Column.text("text")));
        Workload.texts(work.english(), words, 100, 0).read(row -> {
            int turn = turns.rows().size();
            turns.add(turn / 20, turn % 2, row.text(1));
        });
        return time(
                knime,
                work,
                "workbench",
                Map.of("texts.csv", work.save("texts.csv", turns), "entries.dic", work.dictionaryFile(6500)));
    }

    private static void taggerRoute(Knime knime, Workload work) throws Exception {
        var entries = new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry")));
        Workload.read(work.dictionaryFile(48000)).entries().stream()
                .map(Entry::text)
                .filter(text -> text != null && text.matches("[a-z]+"))
                .distinct()
                .limit(TAGGER_ENTRIES)
                .forEach(text -> entries.add("category", text));
        Map<String, Double> run = time(
                knime,
                work,
                "tagger-route",
                Map.of(
                        "texts.csv", work.save("texts.csv", Workload.texts(work.english(), TAGGER_WORDS, LONG_TEXT, 0)),
                        "entries.csv", work.save("entries.csv", entries)));
        double route =
                TAGGER_ROUTE.stream().mapToDouble(node -> seconds(run, node)).sum();
        double own = seconds(run, "Category Scorer");
        Timing.table(
                "One category of 6,000 exact entries on a million words, seconds",
                "Category Scorer",
                "KNIME's tagger route",
                "Ratio");
        Timing.row(own, route, route / own);
    }

    static Map<String, Double> time(Knime knime, Workload work, String name, Map<String, Path> inputs)
            throws Exception {
        Path scratch = Files.createTempDirectory(work.folder(), name);
        Path workflow = Knime.copy(Build.ROOT.resolve("benchmarks/workflows").resolve(name), scratch);
        Path data = Files.createDirectories(workflow.resolve("data"));
        for (Map.Entry<String, Path> input : inputs.entrySet()) {
            Files.copy(input.getValue(), data.resolve(input.getKey()));
        }
        knime.execute(workflow, scratch, "-nosave").succeeded();
        var file = new TextFile(
                "times.csv", () -> Files.newInputStream(data.resolve("out/times.csv")), StandardCharsets.UTF_8);
        Table times = CsvTable.open(file, columns -> true, CsvTable.ShortRows.ARE_REFUSED, warning -> {})
                .withNumbers();
        int node = times.columns().find("Name").orElseThrow();
        int millis = times.columns().find("Execution Time").orElseThrow();
        Map<String, Double> seconds = new LinkedHashMap<>();
        times.read(row -> seconds.put(row.trimmed(node), row.number(millis) / 1000));
        seconds.keySet().removeAll(List.of("CSV Reader", "CSV Writer", "Timer Info"));
        return seconds;
    }
}
