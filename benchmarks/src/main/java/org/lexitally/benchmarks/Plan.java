package org.lexitally.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.lexitally.workflows.Backend;
import org.lexitally.workflows.Knime;
import org.lexitally.workflows.Probe;

/** Nodes to run one after another in a newly started KNIME with a heap of 2 GB. */
final class Plan {
    private final List<String> orders = new ArrayList<>();

    /** A node's run, the longest that it took to end after a cancel, and the run's processor time on all threads. */
    record Times(double seconds, double cancel, double processor) {}

    /** Those that this KNIME has, or only the one that the variable LEXITALLY_BACKEND names. */
    static List<Backend> backends(Knime knime) throws IOException {
        String chosen = System.getenv("LEXITALLY_BACKEND");
        return chosen == null ? Backend.of(knime) : List.of(Backend.valueOf(chosen.toUpperCase(Locale.ROOT)));
    }

    /** A table that is ready before the nodes are timed. */
    Plan table(String name, Path file, int copies) {
        return order("table", name, file.toString(), Integer.toString(copies));
    }

    /**
     * One of our nodes.
     *
     * @param node its package and its factory, without the ending NodeFactory
     * @param inputs the names of earlier steps with their ports, as in {@code texts:1,dictionary:1}
     */
    Plan node(String name, boolean cancel, String node, String inputs, String... settings) {
        String factory = "org.lexitally.nodes." + node.replaceFirst("\\d?$", "NodeFactory$0");
        return order(Stream.concat(Stream.of(cancel ? "cancel" : "time", name, factory, inputs), Stream.of(settings))
                .toArray(String[]::new));
    }

    Plan reader(String name, boolean cancel, Path file) {
        return node(
                name,
                cancel,
                "dictionary.DictionaryReader",
                "",
                "file/path/file_system_type=LOCAL",
                "file/path/path=" + file);
    }

    Plan constants(String name, String input, int columns) {
        return order("time", name, "constants", input, Integer.toString(columns));
    }

    /** A node that only writes as many rows as this output has, of the same kind. */
    Plan rewrite(String name, String output) {
        return order("rewrite", name, output);
    }

    private Plan order(String... parts) {
        orders.add(String.join("\t", parts));
        return this;
    }

    Map<String, Times> run(Knime knime, Backend backend, Workload work) throws IOException, InterruptedException {
        Map<String, Times> times = new LinkedHashMap<>();
        for (String line : Probe.run(
                knime,
                Files.createTempDirectory(work.folder(), "knime"),
                "times",
                orders,
                backend.javaOptions("-Xmx2g"))) {
            String[] parts = line.split("\t", -1);
            times.put(
                    parts[0],
                    new Times(
                            Double.parseDouble(parts[1]), Double.parseDouble(parts[2]), Double.parseDouble(parts[3])));
        }
        return times;
    }

    static Times of(Map<String, Times> run, String name) {
        return Objects.requireNonNull(run.get(name), name);
    }
}
