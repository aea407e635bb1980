package org.lexitally.workflows;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The installation that KNIME_HOME names, run with a configuration and a workspace of its own so that it stays as it is. */
public record Knime(Path home, Bundles lexitally) {
    private static final String BUNDLES = "org.eclipse.equinox.simpleconfigurator/bundles.info";

    /** Only this preference of the workspace keeps a headless KNIME from sending usage statistics. */
    private static final String NO_STATISTICS =
            "eclipse.preferences.version=1\nknime.askedToSendStatistics=true\nknime.sendAnonymousStatistics=false\n";

    public static Optional<Knime> find() {
        String named = System.getenv("KNIME_HOME");
        if (named == null || named.isBlank()) {
            return Optional.empty();
        }
        Path folder = Path.of(named).toAbsolutePath();
        Path home = Stream.of(folder, folder.resolve("Contents/Eclipse"))
                .filter(candidate ->
                        Files.exists(candidate.resolve("configuration").resolve(BUNDLES)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "KNIME_HOME is " + folder + ", which has no configuration/" + BUNDLES));
        return Optional.of(new Knime(home, Build.BUNDLES));
    }

    /** The same installation, with other bundles than those of this build. */
    Knime with(Bundles other) {
        return new Knime(home, other);
    }

    /** Each installed bundle's name, version, location and start settings. */
    private List<String[]> bundles() throws IOException {
        return Files.readAllLines(home.resolve("configuration").resolve(BUNDLES)).stream()
                .filter(line -> !line.startsWith("#") && !line.isBlank())
                .map(line -> line.split(",", -1))
                .toList();
    }

    public Optional<String> version(String bundle) throws IOException {
        return bundles().stream()
                .filter(line -> line[0].equals(bundle))
                .map(line -> line[1])
                .findFirst();
    }

    /** The bundles, and the jars inside those that are folders. */
    private List<Path> classPath() throws IOException {
        List<Path> entries = new ArrayList<>();
        try (Stream<Path> plugins = Files.list(home.resolve("plugins"))) {
            for (Path bundle : plugins.filter(
                            path -> !path.getFileName().toString().startsWith("org.lexitally"))
                    .toList()) {
                entries.add(bundle);
                try (Stream<Path> inside = Files.walk(bundle, 1)) {
                    inside.filter(path -> path.toString().endsWith(".jar")).forEach(entries::add);
                }
            }
        }
        return entries;
    }

    /** Compiles the Java files under a folder against this KNIME and these further jars. */
    void compile(Path sources, List<Path> jars, Path into) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "--release", "17", "-g", "-encoding", "UTF-8", "-proc:none", "-implicit:none", "-sourcepath", ""));
        arguments.addAll(List.of("-d", into.toString(), "-cp"));
        arguments.add(Stream.concat(jars.stream(), classPath().stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator)));
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
        }
        var messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        new Run(status, messages.toString(StandardCharsets.UTF_8)).succeeded();
    }

    /** Whether it is the release that the nodes are compiled for, whose class files a JDK 17 can read. */
    public boolean isOldestSupported() throws IOException {
        return version("org.knime.core").orElseThrow().startsWith("5.8.");
    }

    /** Copies a workflow into a folder, since a run writes into it. */
    public static Path copy(Path workflow, Path into) throws IOException {
        Path copy = into.resolve(workflow.getFileName().toString());
        try (Stream<Path> files = Files.walk(workflow)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(workflow.relativize(file).toString()));
            }
        }
        return copy;
    }

    /** Resets, executes and saves a workflow with Lexitally's bundles. */
    public Run execute(Path workflow, Path scratch, String... options) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(
                (Files.isDirectory(workflow) ? "-workflowDir=" : "-workflowFile=") + workflow,
                "-reset",
                "-failonloaderror"));
        arguments.addAll(List.of(options));
        return start("org.knime.product.KNIME_BATCH_APPLICATION", arguments, List.of(), scratch);
    }

    /** Runs an application with Lexitally's bundles, and with those that these lines of bundles.info name. */
    Run start(String application, List<String> arguments, List<String> bundles, Path scratch)
            throws IOException, InterruptedException {
        Path workspace = scratch.resolve("workspace");
        Path settings =
                Files.createDirectories(workspace.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings"));
        Files.writeString(settings.resolve("org.knime.workbench.core.prefs"), NO_STATISTICS);
        List<String> command = new ArrayList<>(List.of(
                launcher().toString(),
                "-nosplash",
                "--launcher.suppressErrors",
                "-consoleLog",
                "-configuration",
                configuration(scratch, bundles).toString(),
                "-data",
                workspace.toString(),
                "-application",
                application));
        command.addAll(arguments);
        return Run.of(scratch, command);
    }

    private Path launcher() {
        return Stream.of("knimec.exe", "knime.exe", "knime", "../MacOS/knime")
                .map(home::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("There is no knime launcher in " + home));
    }

    private Path configuration(Path scratch, List<String> bundles) throws IOException {
        Path folder = scratch.resolve("configuration");
        if (Files.exists(folder)) {
            return folder;
        }
        Files.createDirectories(folder.resolve(BUNDLES).getParent());
        Files.copy(home.resolve("configuration/config.ini"), folder.resolve("config.ini"));
        List<String> lines =
                new ArrayList<>(Files.readAllLines(home.resolve("configuration").resolve(BUNDLES)));
        lines.removeIf(line -> line.startsWith("org.lexitally."));
        lines.addAll(lexitally.lines());
        lines.addAll(bundles);
        Files.write(folder.resolve(BUNDLES), lines);
        return folder;
    }
}
