package org.lexitally.workflows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds the bundle in src/probe against a KNIME 5.8, and runs one of its jobs there. */
public final class Probe {
    private static final Path SOURCE = Build.ROOT.resolve("test-workflows/src/probe");

    private Probe() {}

    /** The job's report. Its class in the bundle says what the orders and the report hold. */
    public static List<String> run(Knime knime, Path scratch, String job, List<String> orders, String... javaOptions)
            throws IOException, InterruptedException {
        Path bundle = Knime.copy(SOURCE.resolve("resources"), scratch);
        // It reads CSV with a copy of the engine, since the engine's bundle exports only its API.
        Path engine = Files.copy(Build.bundle("engine"), bundle.resolve("engine.jar"));
        knime.compile(SOURCE.resolve("java"), List.of(engine), bundle);
        Path report = scratch.resolve("report.txt");
        List<String> arguments = new ArrayList<>(
                List.of(job, Files.write(scratch.resolve("orders.txt"), orders).toString(), report.toString()));
        arguments.addAll(List.of("--launcher.appendVmargs", "-vmargs", "-Djava.awt.headless=true"));
        arguments.addAll(List.of(javaOptions));
        knime.start(
                        "org.lexitally.probe.run",
                        arguments,
                        List.of("org.lexitally.probe,1.0.0," + bundle.toUri() + ",4,false"),
                        scratch)
                .succeeded();
        return Files.readAllLines(report);
    }
}
