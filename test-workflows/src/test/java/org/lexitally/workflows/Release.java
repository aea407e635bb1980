package org.lexitally.workflows;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.condition.OS;

/** An earlier release, taken from this repository's history and built under {@code target}. */
record Release(String version, String commit) {

    Path root() {
        return Build.ROOT.resolve("test-workflows/target/release-" + commit);
    }

    /** Builds them unless an earlier run has. The test is skipped where the history lacks the commit. */
    Bundles bundles() throws IOException, InterruptedException {
        Path built = root().resolve("built");
        if (!Files.exists(built)) {
            checkOut();
            build();
            Files.createFile(built);
        }
        return new Bundles(root(), version);
    }

    private void checkOut() throws IOException, InterruptedException {
        assumeTrue(
                git("cat-file", "-e", commit + "^{commit}").status() == 0,
                "The history lacks commit " + commit + " of release " + version);
        Path archive = Files.createDirectories(root()).resolve("source.zip");
        git("archive", "--output=" + archive, commit).succeeded();
        try (var source = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : source.stream().toList()) {
                Path file = root().resolve(entry.getName());
                if (entry.isDirectory()) {
                    Files.createDirectories(file);
                } else {
                    Files.copy(source.getInputStream(entry), file, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        Files.delete(archive);
    }

    private static Run git(String... arguments) throws InterruptedException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        try {
            return Run.of(Build.ROOT, command);
        } catch (IOException e) {
            return abort("The history cannot be read without git: " + e.getMessage());
        }
    }

    private void build() throws IOException, InterruptedException {
        Path maven = Path.of(
                System.getProperty("lexitally.maven.home"), "bin", OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn");
        List<String> command = new ArrayList<>(List.of(
                maven.toString(),
                "--batch-mode",
                "--quiet",
                "-Dmaven.repo.local=" + System.getProperty("lexitally.maven.repository"),
                "-Dquick",
                "-Dmaven.test.skip",
                "--projects=plugin/nodes",
                "--also-make",
                "package"));
        if (Boolean.getBoolean("lexitally.maven.offline")) {
            command.add("--offline");
        }
        Run.of(root(), command).succeeded();
    }
}
