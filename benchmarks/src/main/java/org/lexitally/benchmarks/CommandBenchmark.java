package org.lexitally.benchmarks;

import static org.lexitally.benchmarks.Workload.LONG_TEXT;
import static org.lexitally.benchmarks.Workload.ONE_SENTENCE;
import static org.lexitally.benchmarks.Workload.WORDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lexitally.workflows.Build;

/** The commands as whole processes, from CSV to CSV. */
final class CommandBenchmark {
    private CommandBenchmark() {}

    static void score(Workload work, Peers peers) throws Exception {
        Timing.table("The score command", "Input", "Seconds", "quanteda", "Ratio", "MB", "quanteda's MB", "Share");
        score("One line", 1, ONE_SENTENCE, work, peers);
        score("10 million words, long texts", WORDS, LONG_TEXT, work, peers);
        score("10 million words, short texts", WORDS, ONE_SENTENCE, work, peers);
        score("50 million words, long texts", 5 * WORDS, LONG_TEXT, work, peers);
        score("50 million words, short texts", 5 * WORDS, ONE_SENTENCE, work, peers);
    }

    private static void score(String input, int words, int wordsPerText, Workload work, Peers peers) throws Exception {
        Path texts = work.save("texts.csv", Workload.texts(work.english(), words, wordsPerText, 0));
        Footprint own = Footprint.median(
                3, lexitally(work, "score", "--dictionary", work.dictionaryFile(6500), texts, "--out", "out.csv"));
        Footprint peer = peers.process("process", texts, work.dictionaryFile(6500), "peer.csv");
        Timing.row(
                input,
                own.seconds(),
                peer.seconds(),
                peer.seconds() / own.seconds(),
                own.megabytes(),
                peer.megabytes(),
                own.megabytes() / peer.megabytes());
    }

    static void all(Workload work) throws Exception {
        Timing.table("Every command, seconds", "Command", "Input", "Small", "Large");
        Map<String, List<Object>> large = commands(new Corpora(work, 100));
        for (Map.Entry<String, List<Object>> small :
                commands(new Corpora(work, 1)).entrySet()) {
            Timing.row(
                    small.getValue().get(0),
                    small.getKey().replaceFirst(".*: ", ""),
                    seconds(work, 3, small.getValue().toArray()),
                    seconds(
                            work,
                            1,
                            large.getOrDefault(small.getKey(), List.of()).toArray()));
        }
        Timing.row(
                "demo",
                "its sample",
                Footprint.median(3, lexitally(work, "demo", "--out", "demo")).seconds(),
                Double.NaN);
    }

    private static Map<String, List<Object>> commands(Corpora corpora) throws IOException {
        Path entries = corpora.entries();
        Path turns = corpora.turns();
        Path ratings = corpora.ratings();
        Path dictionary = corpora.work().dictionaryFile(6500);
        Map<String, List<Object>> commands = new LinkedHashMap<>();
        commands.put("dictionary: entries", List.of("dictionary", entries));
        commands.put("check: entries, texts", List.of("check", "--dictionary", entries, turns));
        commands.put("score: texts", List.of("score", "--dictionary", dictionary, turns));
        commands.put(
                "sentiment: texts",
                List.of("sentiment", "--dictionary", corpora.work().sentimentLexicon(), "--language", "en", turns));
        commands.put("standardize: ratings", List.of("standardize", "--group", "rater", ratings));
        commands.put("agreement: ratings", List.of("agreement", "--target", "target", "--rater", "rater", ratings));
        commands.put(
                "differences: ratings",
                List.of("differences", "--target", "target", "--rater", "rater", "--reference", "en", ratings));
        commands.put(
                "matching-law: posts",
                List.of(
                        "matching-law",
                        "--subject",
                        "subject",
                        "--order",
                        "order",
                        "--behavior",
                        "behavior",
                        "--reinforcer",
                        "likes",
                        corpora.posts()));
        return commands;
    }

    private static double seconds(Workload work, int runs, Object... arguments) throws Exception {
        return Footprint.median(
                        runs,
                        lexitally(
                                work,
                                Stream.concat(Stream.of(arguments), Stream.of("--out", "out.csv"))
                                        .toArray()))
                .seconds();
    }

    /** Through the launcher that users get. */
    static ProcessBuilder lexitally(Workload work, Object... arguments) {
        return new ProcessBuilder(
                        Stream.concat(Stream.of("sh", Build.ROOT.resolve("cli/target/lexitally")), Stream.of(arguments))
                                .map(Object::toString)
                                .toList())
                .directory(work.folder().toFile());
    }
}
