package org.lexitally.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Run;

/** quanteda and irr, through peers.R. Where they are not installed, their times are NaN. */
final class Peers {
    private static final String RSCRIPT = Objects.requireNonNullElse(System.getenv("RSCRIPT"), "Rscript");

    private final Path folder;
    private final boolean installed;

    Peers(Path folder) throws InterruptedException {
        this.folder = folder;
        String versions = versions(folder);
        installed = !versions.isEmpty();
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " processors, "
                        + (installed ? versions : "no R with quanteda, irr and data.table"));
    }

    private static String versions(Path folder) throws InterruptedException {
        try {
            String script = "for (p in c('quanteda', 'irr', 'data.table')) cat(p, format(packageVersion(p)), '')";
            Run run = Run.of(folder, List.of(RSCRIPT, "-e", script));
            return run.status() == 0 ? run.log().strip() : "";
        } catch (IOException noRscript) {
            return "";
        }
    }

    /** The seconds that the script reports. */
    double reported(Object... arguments) throws IOException, InterruptedException {
        return installed
                ? Double.parseDouble(Run.of(folder, command(arguments))
                        .succeeded()
                        .lines()
                        .reduce((first, last) -> last)
                        .orElseThrow())
                : Double.NaN;
    }

    Footprint process(Object... arguments) throws IOException, InterruptedException {
        return installed
                ? Footprint.median(1, new ProcessBuilder(command(arguments)).directory(folder.toFile()))
                : Footprint.UNKNOWN;
    }

    private static List<String> command(Object... arguments) {
        return Stream.concat(Stream.of(RSCRIPT, Build.ROOT.resolve("benchmarks/peers.R")), Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }
}
