package org.lexitally.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Knime;

/** Prints the named parts' tables as Markdown. */
public final class Main {
    private static final List<String> PARTS = List.of(
            "engine",
            "builtin",
            "agreement",
            "dictionaries",
            "sentiment",
            "score",
            "commands",
            "million",
            "archives",
            "spark",
            "scorer",
            "nodes",
            "rows",
            "limits");

    private Main() {}

    public static void main(String[] args) throws Exception {
        List<String> parts = args.length == 0
                ? PARTS
                : Stream.of(args).map(part -> part.replaceFirst("=\\d+$", "")).toList();
        Path data = Path.of(System.getProperty("lexitally.data", "../shared/data"))
                .toAbsolutePath()
                .normalize();
        if (!PARTS.containsAll(parts) || !Files.isDirectory(data)) {
            System.err.println(
                    "The benchmarks need the public test data in " + data + ". Their parts are " + PARTS + ".");
            System.exit(2);
        }
        var work = new Workload(data, Files.createDirectories(Build.ROOT.resolve("benchmarks/target/work")));
        var peers = new Peers(work.folder());
        if (parts.contains("engine")) {
            EngineBenchmark.scoring(work, peers);
            EngineBenchmark.loading(work);
        }
        if (parts.contains("builtin")) {
            EngineBenchmark.builtin(work);
        }
        if (parts.contains("agreement")) {
            EngineBenchmark.statistics(work, peers);
        }
        if (parts.contains("dictionaries")) {
            DictionaryBenchmark.run(work, peers);
        }
        if (parts.contains("sentiment")) {
            SentimentBenchmark.run(work);
        }
        if (parts.contains("score")) {
            CommandBenchmark.score(work, peers);
        }
        if (parts.contains("commands")) {
            CommandBenchmark.all(work);
        }
        if (parts.contains("million")) {
            CommandBenchmark.millionEntries(work);
        }
        if (parts.contains("archives")) {
            CommandBenchmark.archives(work);
        }
        if (parts.contains("spark")) {
            SparkBenchmark.run(work);
        }
        Knime knime = Knime.find().orElse(null);
        System.out.println(
                knime == null
                        ? "\nKNIME_HOME is not set, so no node is timed."
                        : "\nKNIME " + knime.version("org.knime.core").orElseThrow());
        if (knime != null && parts.contains("scorer")) {
            ScorerBenchmark.run(knime, work);
        }
        if (knime != null && parts.contains("nodes")) {
            NodeBenchmark.run(knime, work, size(args, "nodes", NodeBenchmark.LARGE));
        }
        if (knime != null && parts.contains("rows")) {
            RowBenchmark.run(knime, work, size(args, "rows", RowBenchmark.ROWS));
        }
        if (parts.contains("limits")) {
            LimitBenchmark.run(work, size(args, "limits", LimitBenchmark.COPIES));
        }
    }

    /** The number in an argument such as {@code rows=1000000}. */
    private static int size(String[] args, String part, int otherwise) {
        return Stream.of(args)
                .filter(argument -> argument.startsWith(part + "="))
                .mapToInt(argument -> Integer.parseInt(argument.substring(part.length() + 1)))
                .findFirst()
                .orElse(otherwise);
    }
}
