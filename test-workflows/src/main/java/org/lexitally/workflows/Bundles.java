package org.lexitally.workflows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;

/** The two bundles that a checkout of one version builds. */
public record Bundles(Path root, String version) {
    static final List<String> MODULES = List.of("engine", "nodes");

    Path jar(String module) {
        return root.resolve("plugin/" + module + "/target/org.lexitally." + module + "-" + version + ".jar");
    }

    /** Their lines in a bundles.info. */
    List<String> lines() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String module : MODULES) {
            try (var bundle = new JarFile(jar(module).toFile())) {
                String qualified = bundle.getManifest().getMainAttributes().getValue("Bundle-Version");
                lines.add("org.lexitally." + module + "," + qualified + ","
                        + jar(module).toUri().toString().replace(",", "%2C") + ",4,false");
            }
        }
        return lines;
    }
}
