package org.lexitally.workflows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A way in which KNIME stores its tables. */
public enum Backend {
    DEFAULT("Default", "org.knime.core", "org.knime.core.data.container.BufferedTableBackend"),
    COLUMNAR("Columnar", "org.knime.core.data.columnar", "org.knime.core.data.columnar.ColumnarTableBackend");

    public final String title;
    private final String bundle;
    private final String type;

    Backend(String title, String bundle, String type) {
        this.title = title;
        this.bundle = bundle;
        this.type = type;
    }

    /** Those that are installed in this KNIME. */
    public static List<Backend> of(Knime knime) throws IOException {
        List<Backend> installed = new ArrayList<>();
        for (Backend backend : values()) {
            if (knime.version(backend.bundle).isPresent()) {
                installed.add(backend);
            }
        }
        return installed;
    }

    /** These options for Java, and those that put every workflow on this back end. */
    public String[] javaOptions(String... others) {
        List<String> options = new ArrayList<>(List.of(others));
        options.addAll(List.of("-Dknime.tablebackend=" + type, "-Dknime.tablebackend.force=true"));
        // The columnar back end limits its own cache outside the heap, to more than Java would allow it.
        options.add("-XX:MaxDirectMemorySize=1024g");
        return options.toArray(String[]::new);
    }
}
