package org.lexitally.workflows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.Version;

/** What this build made, and where. */
public final class Build {
    public static final Path ROOT =
            Path.of(System.getProperty("lexitally.root", ".")).toAbsolutePath().normalize();

    static final Bundles BUNDLES = new Bundles(ROOT, Version.CURRENT);

    private Build() {}

    static Path bundle(String module) {
        return BUNDLES.jar(module);
    }

    /** The command line with these arguments, under the options that its launchers give Java. */
    public static List<String> lexitally(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + ROOT.resolve("cli/java.options"),
                "-jar",
                ROOT.resolve("cli/target/lexitally.jar").toString()));
        command.addAll(arguments);
        return command;
    }
}
