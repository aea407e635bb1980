package org.lexitally.nodes.dictionary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.filehandling.core.connections.location.FSPathProvider;
import org.knime.filehandling.core.connections.location.FSPathProviderFactory;
import org.lexitally.engine.api.InputException;

/** Reaches the files that a dialog's chooser names, in whichever of KNIME's file systems they are. */
final class Locations implements AutoCloseable {
    private final Deque<Closing> closings = new ArrayDeque<>();

    @FunctionalInterface
    private interface Closing {
        void run() throws IOException;
    }

    /** The path as the user sees it. */
    static String name(FSLocation location) {
        String path = location.getPath();
        if (path == null || path.isBlank()) {
            throw new InputException("No file is chosen. Choose one in the dialog.");
        }
        return path;
    }

    /** The path is valid until this is closed. */
    Path open(FSLocation location) {
        FSPathProviderFactory files = FSPathProviderFactory.newFactory(Optional.empty(), location);
        closings.push(files::close);
        FSPathProvider provider = files.create(location);
        closings.push(provider::close);
        return provider.getPath();
    }

    @Override
    public void close() throws IOException {
        for (Closing closing : closings) {
            closing.run();
        }
    }
}
