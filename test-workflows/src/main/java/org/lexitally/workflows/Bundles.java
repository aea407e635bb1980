package org.lexitally.workflows;

import java.nio.file.Path;
import java.util.List;

/** The two bundles that a checkout of one version builds. */
public record Bundles(Path root, String version) {
    static final List<String> MODULES = List.of("engine", "nodes");

    Path jar(String module) {
        return root.resolve("plugin/" + module + "/target/org.lexitally." + module + "-" + version + ".jar");
    }

    /** Their lines in a bundles.info. */
    List<String> lines() {
        return MODULES.stream()
                .map(module -> "org.lexitally." + module + "," + version + ","
                        + jar(module).toUri().toString().replace(",", "%2C") + ",4,false")
                .toList();
    }
}
