package org.lexitally.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.lexitally.engine.check.Checker;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.formats.DictionaryWriter;
import org.lexitally.engine.formats.DictionaryWriter.Target;
import org.lexitally.engine.scoring.Profile;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.TextInput;
import org.lexitally.workflows.Knime;

/** Reading, checking and writing dictionaries, in the engine, as a command and in KNIME. */
final class DictionaryBenchmark {
    private static final int[] SIZES = {10_000, 1_000_000};
    private static final int CATEGORIES = 80;

    private DictionaryBenchmark() {}

    static void run(Workload work, Peers peers) throws Exception {
        Timing.table("Reading a dictionary, seconds", "Format", "Entries", "Engine", "quanteda", "Ratio", "Command");
        for (Target target : List.of(Target.CSV, Target.DIC, Target.YAML)) {
            for (int size : SIZES) {
                reading(work, peers, target, size);
            }
        }
        Timing.table(
                "Checking on 100,000 words, and writing .dic, seconds",
                "Entries",
                "Check, engine",
                "Check, command",
                "Write, engine");
        Table corpus = Workload.texts(work.english(), 100_000, Workload.LONG_TEXT, 0);
        Path texts = work.save("texts.csv", corpus);
        List<Map<String, Double>> nodes = new ArrayList<>();
        for (int size : SIZES) {
            Path file = work.save("entries.csv", table(size));
            Dictionary dictionary = Workload.read(file);
            var options = new Checker.Options(
                    new TextInput.Options("text", null, "", false), Profile.STANDARD, 100, () -> {});
            Timing.row(
                    size,
                    Timing.seconds(0, 1, () -> Checker.check(dictionary, corpus, options, warning -> {})),
                    CommandBenchmark.seconds(work, 1, "check", "--dictionary", file, texts),
                    Timing.seconds(0, 1, () -> DictionaryWriter.write(dictionary, Target.DIC, true, warning -> {})));
            if (Knime.find().isPresent()) {
                nodes.add(NodeBenchmark.time(
                        Knime.find().get(), work, "dictionaries", Map.of("entries.csv", file, "texts.csv", texts)));
            }
        }
        if (!nodes.isEmpty()) {
            Timing.table("The same in KNIME, seconds", "Node", "10,000 entries", "1,000,000 entries");
            nodes.get(0)
                    .forEach((node, small) ->
                            Timing.row(node, small, nodes.get(1).getOrDefault(node, Double.NaN)));
        }
    }

    private static void reading(Workload work, Peers peers, Target target, int size) throws Exception {
        Path table = work.save("entries.csv", table(size));
        Path file = target == Target.CSV
                ? table
                : Files.writeString(
                        work.folder().resolve(target == Target.DIC ? "entries.dic" : "entries.yml"),
                        DictionaryWriter.write(Workload.read(table), target, true, warning -> {}));
        double own = Timing.seconds(1, 3, () -> Workload.read(file));
        double peer = target == Target.CSV ? Double.NaN : peers.reported("read", file);
        Timing.row(target, size, own, peer, peer / own, CommandBenchmark.seconds(work, 1, "dictionary", file));
    }

    /** A long table of made-up words, a tenth of them with a wildcard. */
    private static Table table(int size) {
        var random = new Random(5);
        var table = new MemoryTable(Columns.of(Column.text("word"), Column.text("category")));
        for (int i = 0; i < size; i++) {
            int[] letters = random.ints(5 + random.nextInt(7), 'a', 'z' + 1).toArray();
            String word = new String(letters, 0, letters.length);
            table.add(
                    word + (random.nextInt(10) == 0 ? "*" : ""),
                    "c" + (char) ('a' + i % CATEGORIES / 26) + (char) ('a' + i % CATEGORIES % 26));
        }
        return table;
    }
}
