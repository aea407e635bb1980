package org.lexitally.benchmarks;

import static org.lexitally.benchmarks.Workload.LONG_TEXT;
import static org.lexitally.benchmarks.Workload.ONE_SENTENCE;
import static org.lexitally.benchmarks.Workload.WORDS;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Run;

/** The commands as whole processes, from CSV to CSV. */
final class CommandBenchmark {
    private CommandBenchmark() {}

    static void run(Workload work, Peers peers) throws Exception {
        Timing.table("Commands, seconds for the whole process", "Command", "Input", "Lexitally", "quanteda", "Ratio");
        score("One line", 1, ONE_SENTENCE, work, peers);
        score("10 million words, long texts", WORDS, LONG_TEXT, work, peers);
        score("10 million words, short texts", WORDS, ONE_SENTENCE, work, peers);
        alone("48,000 entries", work, "dictionary", work.dictionaryFile(48000));
        for (int targets : new int[] {1753, 17_530}) {
            Path ratings = work.save("ratings.csv", Workload.ratings(targets));
            alone(targets + " targets", work, "agreement", "--target", "target", "--rater", "rater", ratings);
            alone(targets + " targets", work, "standardize", "--group", "rater", ratings);
        }
    }

    private static void score(String input, int words, int wordsPerText, Workload work, Peers peers) throws Exception {
        Path texts = work.save("texts.csv", Workload.texts(work.english(), words, wordsPerText, 0));
        double own = seconds(work, 3, "score", "--dictionary", work.dictionaryFile(6500), texts);
        double peer = peers.process("process", texts, work.dictionaryFile(6500), "peer.csv");
        Timing.row("score", input, own, peer, peer / own);
    }

    private static void alone(String input, Workload work, Object... arguments) throws Exception {
        Timing.row(arguments[0], input, seconds(work, 3, arguments), Double.NaN, Double.NaN);
    }

    static double seconds(Workload work, int runs, Object... arguments) throws Exception {
        List<String> words = Stream.concat(Stream.of(arguments).map(Object::toString), Stream.of("--out", "out.csv"))
                .toList();
        return Timing.seconds(
                0, runs, () -> Run.of(work.folder(), Build.lexitally(words)).succeeded());
    }
}
