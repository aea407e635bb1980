package org.lexitally.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.lexitally.engine.file.WholeFile;
import org.lexitally.workflows.Run;

/** A whole process's seconds, and its most memory in MB, which is NaN where there is no /proc to tell it. */
record Footprint(double seconds, double megabytes) {
    static final Footprint UNKNOWN = new Footprint(Double.NaN, Double.NaN);

    /** Runs the command with that content as its standard input, and drops its standard output. */
    static Footprint of(ProcessBuilder command, WholeFile.Content input) throws IOException, InterruptedException {
        Path log = command.directory().toPath().resolve("errors.log");
        long start = System.nanoTime();
        Process process = command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(log.toFile())
                .start();
        CompletableFuture<Void> feeding = CompletableFuture.runAsync(() -> {
            try (OutputStream pipe = process.getOutputStream()) {
                input.writeTo(pipe);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        double megabytes = Double.NaN;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            megabytes = peak(process).orElse(megabytes);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        new Run(process.exitValue(), Files.readString(log)).succeeded();
        feeding.join();
        return new Footprint(seconds, megabytes);
    }

    private static OptionalDouble peak(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                    .findFirst();
        } catch (IOException endedOrNotLinux) {
            return OptionalDouble.empty();
        }
    }

    /** The run of median length. */
    static Footprint median(int runs, ProcessBuilder command) throws IOException, InterruptedException {
        List<Footprint> all = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            all.add(of(command, pipe -> {}));
        }
        all.sort(Comparator.comparingDouble(Footprint::seconds));
        return all.get(runs / 2);
    }
}
