package org.lexitally.benchmarks;

import static org.lexitally.benchmarks.Workload.LONG_TEXT;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.workflows.Backend;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Knime;

/** Category Scorer beside KNIME's own route to a count, and beside the least that a node with its output could cost. */
final class ScorerBenchmark {
    private static final int TAGGER_WORDS = 1_000_000;
    private static final int TAGGER_ENTRIES = 6000;
    private static final List<String> TAGGER_ROUTE =
            List.of("Strings to Document", "Dictionary Tagger", "Bag Of Words Creator", "TF");

    /** With 6500.dic: 70 categories, 4 descriptors and 8 kinds of punctuation. */
    private static final int COLUMNS = 82;

    private ScorerBenchmark() {}

    static void run(Knime knime, Workload work) throws Exception {
        Timing.table(
                "Category Scorer on 10 million words, seconds",
                "Back end",
                "Texts",
                "Node",
                "Engine",
                "Constant columns",
                "Node / their sum");
        for (Backend backend : Plan.backends(knime)) {
            overhead("Long", LONG_TEXT, knime, backend, work);
            overhead("Short", Workload.ONE_SENTENCE, knime, backend, work);
        }
        listers(knime, work);
        if (knime.version("org.knime.ext.textprocessing").isPresent()) {
            taggerRoute(knime, work);
        }
    }

    /** The nodes take turns, and each time is the middle one of three. */
    private static void overhead(String name, int wordsPerText, Knime knime, Backend backend, Workload work)
            throws Exception {
        Table texts = Workload.texts(work.english(), Workload.WORDS, wordsPerText, 0);
        Plan plan = new Plan()
                .table("texts", work.save("texts.csv", texts), 1)
                .reader("dictionary", false, work.dictionaryFile(6500));
        for (int run = 0; run < 3; run++) {
            plan.node("scorer" + run, false, "text.CategoryScorer2", "texts:1,dictionary:1")
                    .constants("constants" + run, "texts:1", COLUMNS);
        }
        Map<String, Plan.Times> times = plan.run(knime, backend, work);
        Dictionary dictionary = Workload.read(work.dictionaryFile(6500));
        double engine = Timing.seconds(
                2, 3, () -> EngineBenchmark.job(texts, dictionary, "en", 1).call());
        double node = median(times, "scorer");
        double constants = median(times, "constants");
        Timing.row(backend.title, name, node, engine, constants, node / (engine + constants));
    }

    /** The nodes that give a row for each word or match, beside one that only writes such rows. */
    private static void listers(Knime knime, Workload work) throws Exception {
        Timing.table("A million words, seconds", "Back end", "Node", "Its run", "Writing its rows", "Ratio");
        Plan plan = new Plan()
                .table(
                        "texts",
                        work.save("texts.csv", Workload.texts(work.english(), 1_000_000, Workload.ONE_SENTENCE, 0)),
                        1)
                .reader("dictionary", false, work.dictionaryFile(6500));
        for (int run = 0; run < 3; run++) {
            plan.node("Tokenizer" + run, false, "text.Tokenizer", "texts:1")
                    .rewrite("Writing Tokenizer" + run, "Tokenizer" + run + ":1")
                    .node("Match Finder" + run, false, "workbench.MatchFinder2", "texts:1,dictionary:1")
                    .rewrite("Writing Match Finder" + run, "Match Finder" + run + ":1");
        }
        for (Backend backend : Plan.backends(knime)) {
            Map<String, Plan.Times> times = plan.run(knime, backend, work);
            for (String node : List.of("Tokenizer", "Match Finder")) {
                double writing = median(times, "Writing " + node);
                Timing.row(backend.title, node, median(times, node), writing, median(times, node) / writing);
            }
        }
    }

    private static double median(Map<String, Plan.Times> times, String name) {
        return IntStream.range(0, 3)
                .mapToDouble(run -> Plan.of(times, name + run).seconds())
                .sorted()
                .toArray()[1];
    }

    private static double seconds(Map<String, Double> run, String node) {
        return Objects.requireNonNull(run.get(node), node);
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

    /** From the workflow's Timer Info node. */
    private static Map<String, Double> time(Knime knime, Workload work, Map<String, Path> inputs) throws Exception {
        Path scratch = Files.createTempDirectory(work.folder(), "knime");
        Path workflow = Knime.copy(Build.ROOT.resolve("benchmarks/tagger-route"), scratch);
        Path data = Files.createDirectories(workflow.resolve("data"));
        for (Map.Entry<String, Path> input : inputs.entrySet()) {
            Files.copy(input.getValue(), data.resolve(input.getKey()));
        }
        String log = knime.execute(workflow, scratch, "-nosave").succeeded();
        // A tagger that fails on every text only logs that, and is done in no time.
        if (log.lines().anyMatch(line -> line.startsWith("ERROR"))) {
            throw new IllegalStateException("KNIME's route did not do its work:\n" + log);
        }
        var file = new TextFile(
                "times.csv", () -> Files.newInputStream(data.resolve("out/times.csv")), StandardCharsets.UTF_8);
        Table times = CsvTable.open(file, columns -> true, CsvTable.ShortRows.ARE_REFUSED, warning -> {})
                .withNumbers();
        int node = times.columns().find("Name").orElseThrow();
        int millis = times.columns().find("Execution Time").orElseThrow();
        Map<String, Double> seconds = new LinkedHashMap<>();
        times.read(row -> seconds.put(row.trimmed(node), row.number(millis) / 1000));
        return seconds;
    }
}
