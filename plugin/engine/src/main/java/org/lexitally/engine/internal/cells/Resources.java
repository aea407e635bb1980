package org.lexitally.engine.internal.cells;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The files of text that ship in the jar. */
public final class Resources {
    private Resources() {}

    /** The path starts in this class's package, unless it opens with a slash. */
    public static String text(Class<?> beside, String path) {
        try (InputStream bytes = Objects.requireNonNull(beside.getResourceAsStream(path), path)) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
