package org.lexitally.benchmarks;

import static org.lexitally.benchmarks.Workload.LONG_TEXT;
import static org.lexitally.benchmarks.Workload.ONE_SENTENCE;
import static org.lexitally.benchmarks.Workload.WORDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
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
        chinese(work);
    }

    private static void chinese(Workload work) throws Exception {
        Timing.table("The same sentences with the built-in dictionary", "Sentences", "English", "Chinese", "Ratio");
        for (int count : new int[] {2_000, 200_000, 2_000_000}) {
            double[] seconds = Timing.interleaved(0, 3, sentences(work, "en", count), sentences(work, "zh", count));
            Timing.row(count, seconds[0], seconds[1], seconds[1] / seconds[0]);
        }
    }

    private static Callable<Double> sentences(Workload work, String language, int count) throws IOException {
        List<String> news = work.ntrex(Ntrex.file(language));
        var texts = new MemoryTable(Columns.of(Column.text("text")));
        new Random(1).ints(count, 0, news.size()).forEach(sentence -> texts.add(news.get(sentence)));
        Path file = work.save(language + ".csv", texts);
        return () -> seconds(work, "score", "--dictionary", "builtin:lexitally", "--language", language, file);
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
        List<CommandCase> small = CommandCase.all(new Corpora(work, 1));
        List<CommandCase> large = CommandCase.all(new Corpora(work, 100));
        for (int i = 0; i < small.size(); i++) {
            Timing.row(
                    small.get(i).arguments().get(0),
                    small.get(i).input(),
                    seconds(work, small.get(i).arguments().toArray()),
                    seconds(work, large.get(i).arguments().toArray()));
        }
        Timing.row(
                "demo",
                "its sample",
                Footprint.median(1, lexitally(work, "demo", "--out", "demo")).seconds(),
                Double.NaN);
    }

    /** The checker beside mere reading, and the heap that scoring needs. */
    static void millionEntries(Workload work) throws Exception {
        Path entries = new Corpora(work, 100).entries();
        Path texts = new Corpora(work, 1).turns();
        double[] seconds = Timing.interleaved(
                0,
                3,
                () -> seconds(work, "dictionary", entries),
                () -> seconds(work, "check", "--dictionary", entries),
                () -> seconds(work, "check", "--dictionary", entries, texts));
        Timing.table("A million entries", "Command", "Seconds", "Ratio to dictionary");
        Timing.row("dictionary", seconds[0], 1.0);
        Timing.row("check", seconds[1], seconds[1] / seconds[0]);
        Timing.row("check with a corpus", seconds[2], seconds[2] / seconds[0]);
        ProcessBuilder score = lexitally(work, "score", "--dictionary", entries, texts, "--out", "out.csv");
        // The run fails, and the benchmark with it, if this is too little.
        score.environment().put("JAVA_OPTS", "-Xmx400m");
        double scoring = Footprint.median(1, score).seconds();
        Timing.row("score in a heap of 400 MB", scoring, scoring / seconds[0]);
    }

    /** The same posts in each form, in a heap that is much smaller than they are. */
    static void archives(Workload work) throws Exception {
        Timing.table("Archives of posts, in a heap of 128 MB", "File", "Its MB", "Seconds", "Ratio to CSV", "Peak MB");
        MemoryTable posts = Workload.texts(work.english(), WORDS, ONE_SENTENCE, 0);
        Path csv = work.save("posts.csv", posts);
        Footprint plain = scoreInSmallHeap(work, csv);
        Timing.row(csv.getFileName(), Files.size(csv) / 1e6, plain.seconds(), 1.0, plain.megabytes());
        for (Path file : PostArchives.write(posts, work.folder())) {
            Footprint run = scoreInSmallHeap(work, file, "--fields", "id,text");
            Timing.row(
                    file.getFileName(),
                    Files.size(file) / 1e6,
                    run.seconds(),
                    run.seconds() / plain.seconds(),
                    run.megabytes());
        }
    }

    private static Footprint scoreInSmallHeap(Workload work, Path file, String... flags) throws Exception {
        Stream<Object> arguments = Stream.of("score", "--dictionary", work.dictionaryFile(6500), file);
        ProcessBuilder score =
                lexitally(work, Stream.concat(arguments, Stream.of(flags)).toArray());
        score.environment().put("JAVA_OPTS", "-Xmx128m");
        return Footprint.median(3, score);
    }

    private static double seconds(Workload work, Object... arguments) throws Exception {
        return Footprint.median(
                        1,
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
