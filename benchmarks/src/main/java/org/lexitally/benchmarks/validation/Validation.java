package org.lexitally.benchmarks.validation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Prints the figures of docs/builtin-dictionary.md as Markdown. */
public final class Validation {
    private Validation() {}

    public static void main(String[] args) throws IOException {
        Path data = Path.of(System.getProperty("lexitally.data", "../shared/data"))
                .toAbsolutePath()
                .normalize();
        if (args.length != 1 || !List.of("development", "report").contains(args[0]) || !Files.isDirectory(data)) {
            System.err.println("Give \"development\" or \"report\". Both need the public test data in " + data + ".");
            System.exit(2);
        }
        var evidence = new Evidence(data, args[0].equals("report"));
        new CategoryReport(evidence).print();
        new EmotionReport(evidence).print();
        if (evidence.heldOut()) {
            new RouteReport(evidence).print();
        }
    }
}
