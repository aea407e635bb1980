package org.lexitally.engine.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;
import org.lexitally.engine.api.InputException;

/** A zip archive in memory, such as a .docx file. A small archive can unpack to gigabytes, so there is a limit. */
public final class ZipArchive implements AutoCloseable {
    /** The limit for the archive, and for each entry that is unpacked. */
    public static final int MOST_MEGABYTES = 200;

    private static final int MOST_BYTES = MOST_MEGABYTES * 1_000_000;

    private final String name;
    private final ZipFile zip;

    ZipArchive(TextFile file) throws IOException {
        name = file.name();
        try (InputStream bytes = limited(file.opener().open())) {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes.readAllBytes()))
                    .get();
        }
    }

    /** Whether the file starts as a zip archive does, whatever its name is. */
    public static boolean isZip(TextFile file) {
        try (InputStream bytes = file.opener().open()) {
            return Arrays.equals(bytes.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    InputStream open(String path) throws IOException {
        ZipArchiveEntry entry = zip.getEntry(path);
        if (entry == null) {
            throw new ZipException("No entry " + path);
        }
        return limited(zip.getInputStream(entry));
    }

    /** Counts the bytes as they come, since the size that an archive declares may be false. */
    private InputStream limited(InputStream bytes) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(bytes)
                .setMaxCount(MOST_BYTES)
                .setOnMaxCount((most, count) -> {
                    throw new InputException(name + " unpacks to more than " + MOST_MEGABYTES
                            + " MB, which is the limit. Split it, or save it as plain text.");
                })
                .get();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
