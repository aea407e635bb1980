package org.lexitally.engine.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Collections;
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

    /** A sheet of a million rows unpacks to several hundred megabytes. */
    private static final int MOST_SHEET_MEGABYTES = 1000;

    private final String name;
    private final ZipFile zip;

    ZipArchive(TextFile file) throws IOException {
        name = file.name();
        try (InputStream bytes = limited(file.opener().open(), MOST_MEGABYTES)) {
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

    /** Refuses a workbook that is past the limit, before a library unpacks it. What is no sound archive passes. */
    public static void checkSize(TextFile file) {
        try (var archive = new ZipArchive(file)) {
            for (ZipArchiveEntry entry : Collections.list(archive.zip.getEntries())) {
                try (InputStream bytes = archive.limited(archive.zip.getInputStream(entry), MOST_SHEET_MEGABYTES)) {
                    bytes.transferTo(OutputStream.nullOutputStream());
                }
            }
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw file.failure(e);
        } catch (IOException e) {
            // The library that reads it next will say what is wrong.
        }
    }

    InputStream open(String path) throws IOException {
        ZipArchiveEntry entry = zip.getEntry(path);
        if (entry == null) {
            throw new ZipException("No entry " + path);
        }
        return limited(zip.getInputStream(entry), MOST_MEGABYTES);
    }

    /** Counts the bytes as they come, since the size that an archive declares may be false. */
    private InputStream limited(InputStream bytes, int megabytes) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(bytes)
                .setMaxCount(megabytes * 1_000_000L)
                .setOnMaxCount((most, count) -> {
                    throw new InputException(name + " unpacks to more than " + megabytes
                            + " MB, which is the limit. Split it, or save it as plain text.");
                })
                .get();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
