package org.lexitally.nodes.bridge;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.knime.core.util.FileUtil;

/**
 * What an executed node keeps of its view: the page's body, and an archive of the parts that the page asks for. The
 * scripts are not among it. The archive is a temporary file, since KNIME owns the folder that a node is saved in.
 */
final class SavedView {
    private static final String BODY_FILE = "view.html";
    private static final String PARTS_FILE = "view-parts.zip";

    private String body = "";
    private @Nullable Path parts;
    private @Nullable ZipOutputStream writing;

    synchronized String body() {
        return body;
    }

    synchronized void attach(String name, String json) {
        try {
            if (writing == null) {
                writing = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(newArchive())));
                writing.setLevel(Deflater.BEST_SPEED);
            }
            writing.putNextEntry(new ZipEntry(name));
            writing.write(json.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path newArchive() throws IOException {
        Path file = FileUtil.createTempFile("lexitally-view", ".zip").toPath();
        parts = file;
        return file;
    }

    /** Comes after the last part. */
    synchronized void finish(String written) throws IOException {
        body = written;
        ZipOutputStream open = writing;
        writing = null;
        if (open != null) {
            open.close();
        }
    }

    /** Null where there is no such part. */
    synchronized @Nullable InputStream part(String name) {
        if (parts == null || writing != null) {
            return null;
        }
        try (var archive = new ZipFile(parts.toFile())) {
            ZipEntry entry = archive.getEntry(name);
            return entry == null
                    ? null
                    : new ByteArrayInputStream(archive.getInputStream(entry).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized void save(Path folder) throws IOException {
        Files.writeString(folder.resolve(BODY_FILE), body);
        if (parts != null) {
            Files.copy(parts, folder.resolve(PARTS_FILE), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    synchronized void load(Path folder) throws IOException {
        clear();
        body = Files.readString(folder.resolve(BODY_FILE));
        if (Files.exists(folder.resolve(PARTS_FILE))) {
            Files.copy(folder.resolve(PARTS_FILE), newArchive(), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    synchronized void clear() {
        try {
            finish("");
            if (parts != null) {
                Files.deleteIfExists(parts);
                parts = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
