package org.lexitally.nodes.dictionary;

import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.knime.core.util.FileUtil;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.filehandling.core.connections.location.FSPathProvider;
import org.knime.filehandling.core.connections.location.FSPathProviderFactory;
import org.lexitally.engine.api.InputException;

/** Reaches the files that a dialog's chooser names, in whichever of KNIME's file systems they are. */
public final class Locations implements AutoCloseable {
    private static final String ADDRESS = "CUSTOM_URL";
    private static final String TIMEOUT_MILLISECONDS = "10000";

    private final Deque<Closeable> handles = new ArrayDeque<>();

    /** The path as the user sees it. */
    public static String name(FSLocation location) {
        String path = location.getPath();
        if (path == null || path.isBlank()) {
            throw new InputException("No file is chosen. Choose one in the dialog.");
        }
        try {
            // A dictionary is named after its file, and an address has %20 for a space. A plus stays a plus.
            return ADDRESS.equals(location.getFileSystemCategory())
                    ? URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8)
                    : path;
        } catch (IllegalArgumentException notEncoded) {
            return path;
        }
    }

    /**
     * Where a dropped file is. KNIME's explorer names it by a mountpoint, which the chooser does not know: it would make a
     * wrong local path of that as soon as the dialog opens.
     */
    static FSLocation of(URL dropped) {
        var remote = new FSLocation(ADDRESS, TIMEOUT_MILLISECONDS, dropped.toString());
        try {
            Path local = FileUtil.resolveToPath(dropped);
            return local == null ? remote : new FSLocation("LOCAL", local.toString());
        } catch (IOException | URISyntaxException e) {
            // The node reports what is wrong with the address when it reads it.
            return remote;
        }
    }

    /** Whether looking at the file needs no network, so that the whole workflow can wait for it. */
    static boolean isAtHand(FSLocation location) {
        return "LOCAL".equals(location.getFileSystemCategory()) || "RELATIVE".equals(location.getFileSystemCategory());
    }

    /** A file's bytes. Closing the stream also closes the connection to its file system. */
    public static InputStream read(FSLocation location) throws IOException {
        return read(location, path -> path);
    }

    /** The bytes of a file that is found from the location's path, such as one in its folder. */
    public static InputStream read(FSLocation location, UnaryOperator<Path> file) throws IOException {
        var locations = new Locations();
        try {
            return new FilterInputStream(Files.newInputStream(file.apply(locations.open(location)))) {
                @Override
                public void close() throws IOException {
                    try (locations) {
                        super.close();
                    }
                }
            };
        } catch (IOException | RuntimeException e) {
            locations.close();
            throw e;
        }
    }

    /** The path is valid until this is closed. */
    public Path open(FSLocation location) {
        FSPathProviderFactory files = FSPathProviderFactory.newFactory(Optional.empty(), location);
        handles.push(files::close);
        FSPathProvider provider = files.create(location);
        handles.push(provider::close);
        return provider.getPath();
    }

    @Override
    public void close() throws IOException {
        for (Closeable handle : handles) {
            handle.close();
        }
    }
}
