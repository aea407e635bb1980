package org.lexitally.workflows;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program that has ended, with all that it printed. */
public record Run(int status, String log) {
    /** The benchmarks' largest inputs need longer than any test. */
    private static final int MOST_MINUTES = Integer.getInteger("lexitally.minutes", 15);

    /** What it printed, unless it failed. */
    public String succeeded() {
        if (status != 0) {
            throw new IllegalStateException("A program ended with status " + status + ":\n" + log);
        }
        return log;
    }

    public static Run of(Path folder, List<String> command) throws IOException, InterruptedException {
        Path log = Files.createTempFile("lexitally-run", ".log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean ended = process.waitFor(MOST_MINUTES, TimeUnit.MINUTES);
        if (!ended) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        String printed = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        Files.delete(log);
        if (!ended) {
            throw new IllegalStateException(command + " did not end in " + MOST_MINUTES + " minutes:\n" + printed);
        }
        return new Run(process.exitValue(), printed);
    }
}
