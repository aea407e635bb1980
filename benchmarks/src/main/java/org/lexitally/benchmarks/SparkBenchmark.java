package org.lexitally.benchmarks;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Run;

/** Category scoring on Spark against the command and against Spark's own functions, in processor seconds. */
final class SparkBenchmark {
    private static final int WORDS = 2 * Workload.WORDS;
    private static final Path MODULE = Build.ROOT.resolve("spark");

    private SparkBenchmark() {}

    static void run(Workload work) throws Exception {
        Path dictionary = work.dictionaryFile(6500);
        List<Path> inputs = List.of(
                work.save("long.csv", Workload.texts(work.english(), WORDS, Workload.LONG_TEXT, 0)),
                work.save("short.csv", Workload.texts(work.english(), WORDS, Workload.ONE_SENTENCE, 0)));
        List<String> lines = onSpark(work, dictionary, plainWords(work, dictionary), inputs.get(0), inputs.get(1));
        Timing.table(
                "Spark, 20 million words, processor seconds",
                "Texts",
                "Command",
                "Spark",
                "Share of the command's throughput",
                "Counting plain words",
                "The same by a join",
                "Ratio",
                "The join's share of the matches");
        for (int i = 0; i < inputs.size(); i++) {
            double[] spark = Stream.of(lines.get(i).split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            double command = command(work, dictionary, inputs.get(i));
            Timing.row(
                    i == 0 ? "Long" : "Short",
                    command,
                    spark[0],
                    command / spark[0],
                    spark[1],
                    spark[2],
                    spark[2] / spark[1],
                    spark[3]);
        }
    }

    /** The dictionary as a join can use it: without its stars and its phrases. */
    private static Path plainWords(Workload work, Path dictionary) throws Exception {
        var words = new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry")));
        Workload.read(dictionary).entries().stream()
                .filter(entry -> entry.text() != null)
                .map(entry -> List.of(
                        entry.category().toString(),
                        String.valueOf(entry.text()).replace("*", "").toLowerCase(Locale.ROOT)))
                .filter(cells -> cells.get(1).matches("\\p{L}+"))
                .distinct()
                .forEach(cells -> words.add(cells.toArray()));
        return work.save("words.csv", words);
    }

    private static List<String> onSpark(Workload work, Path... files) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + MODULE.resolve("src/test/java.options"),
                "-XX:TieredStopAtLevel=4",
                "-Dlexitally.root=" + Build.ROOT,
                "org.lexitally.spark.Throughput"));
        Stream.of(files).forEach(file -> command.add(file.toString()));
        var builder = new ProcessBuilder(command);
        String classes = String.join(
                File.pathSeparator,
                MODULE.resolve("target/test-classes").toString(),
                MODULE.resolve("target/lexitally-spark.jar").toString(),
                Files.readString(MODULE.resolve("target/spark.classpath")));
        builder.environment().put("CLASSPATH", classes);
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        return output(builder, work).lines().toList();
    }

    /** The least of three runs on one thread. The shell's {@code times} ends with the two times of its child. */
    private static double command(Workload work, Path dictionary, Path texts) throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "\"$@\" && times", "sh"));
        command.addAll(CommandBenchmark.lexitally(
                        work, "score", "--threads", 1, "--dictionary", dictionary, texts, "--out", "out.csv")
                .command());
        double least = Double.POSITIVE_INFINITY;
        for (int run = 0; run < 3; run++) {
            double seconds = Pattern.compile("(\\d+)m([\\d.]+)s")
                    .matcher(output(new ProcessBuilder(command), work).replace(',', '.'))
                    .results()
                    .skip(2)
                    .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                    .sum();
            least = Math.min(least, seconds);
        }
        return least;
    }

    private static String output(ProcessBuilder builder, Workload work) throws Exception {
        Path log = work.folder().resolve("errors.log");
        Process process = builder.directory(work.folder().toFile())
                .redirectError(log.toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        new Run(process.waitFor(), Files.readString(log)).succeeded();
        return output;
    }
}
