package org.lexitally.nodes.bridge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/** The HTML of a node's view, which is saved with an executed workflow. */
public final class SavedView {
    private static final String FILE = "view.html";

    private volatile String html = "";

    public String html() {
        return html;
    }

    public void show(String page) {
        html = page;
    }

    public void load(File folder) throws IOException {
        html = Files.readString(folder.toPath().resolve(FILE));
    }

    public void save(File folder) throws IOException {
        Files.writeString(folder.toPath().resolve(FILE), html);
    }
}
