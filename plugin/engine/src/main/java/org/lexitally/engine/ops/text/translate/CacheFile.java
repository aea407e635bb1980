package org.lexitally.engine.ops.text.translate;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;

/**
 * One file of the cache. Each line holds in Base64 a checksum, a text's digest and its translation. Lines are only ever
 * appended, each batch in one write that starts a new line, so several runs can share the file, and a line that a crash
 * cut short harms no other. Only the lines' locations are kept in memory.
 */
final class CacheFile implements AutoCloseable {
    private static final int HEAD = Integer.BYTES + 2 * Long.BYTES;
    private static final int CHUNK = 1 << 16;

    private record Location(long start, int length) {}

    private record Line(Digest text, String translation) {}

    private final TranslationCache cache;
    private final Path file;
    private final Map<Digest, Location> locations = new HashMap<>();
    private @Nullable RandomAccessFile reader;

    CacheFile(TranslationCache cache, Path file) {
        this.cache = cache;
        this.file = file;
    }

    /** Finds the translations that are in the file now. Where a text has two, the first is used, so results stay the same. */
    void index() {
        if (!Files.exists(file)) {
            return;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            if (reader == null) {
                reader = new RandomAccessFile(file.toFile(), "r");
            }
            var line = new StringBuilder();
            var chunk = new byte[CHUNK];
            long position = 0;
            for (int length; (length = bytes.read(chunk)) >= 0; ) {
                Cancel.check();
                for (int i = 0; i < length; i++, position++) {
                    // Git or an editor may have changed the line ends, so their bytes are counted as they are.
                    if (chunk[i] == '\n' || chunk[i] == '\r') {
                        index(line.toString(), position);
                        line.setLength(0);
                    } else {
                        line.append((char) (chunk[i] & 0xff));
                    }
                }
            }
            index(line.toString(), position);
        } catch (IOException e) {
            throw cache.unusable(e);
        }
    }

    private void index(String line, long end) {
        Line decoded = decode(line);
        if (decoded != null) {
            locations.putIfAbsent(decoded.text(), new Location(end - line.length(), line.length()));
        }
    }

    boolean has(Digest text) {
        return locations.containsKey(text);
    }

    @Nullable
    String get(Digest text) {
        Location location = locations.get(text);
        if (location == null || reader == null) {
            return null;
        }
        try {
            byte[] line = new byte[location.length()];
            reader.seek(location.start());
            reader.readFully(line);
            Line decoded = decode(new String(line, StandardCharsets.ISO_8859_1));
            if (decoded == null || !decoded.text().equals(text)) {
                throw new IOException("it was changed or cleared during the run");
            }
            return decoded.translation();
        } catch (IOException e) {
            throw cache.unusable(e);
        }
    }

    /** May be called from any thread. With no translations, it only tests that the file can be written. */
    synchronized void add(Map<Digest, String> translations) {
        var lines = new StringBuilder();
        translations.forEach((text, translation) -> lines.append('\n').append(encode(text, translation)));
        try {
            cache.makePrivate(file);
            try (var end = new FileOutputStream(file.toFile(), true)) {
                end.write(lines.toString().getBytes(StandardCharsets.ISO_8859_1));
            }
        } catch (IOException e) {
            throw cache.unusable(e);
        }
    }

    private static String encode(Digest text, String translation) {
        byte[] content = translation.getBytes(StandardCharsets.UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(HEAD + content.length);
        bytes.putInt(0).putLong(text.high()).putLong(text.low()).put(content);
        return Base64.getEncoder()
                .encodeToString(bytes.putInt(0, checksum(bytes.array())).array());
    }

    private static @Nullable Line decode(String line) {
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(line);
        } catch (IllegalArgumentException damaged) {
            return null;
        }
        ByteBuffer head = ByteBuffer.wrap(bytes);
        return bytes.length > HEAD && head.getInt() == checksum(bytes)
                ? new Line(Digest.read(head), new String(bytes, HEAD, bytes.length - HEAD, StandardCharsets.UTF_8))
                : null;
    }

    private static int checksum(byte[] bytes) {
        var sum = new CRC32();
        sum.update(bytes, Integer.BYTES, bytes.length - Integer.BYTES);
        return (int) sum.getValue();
    }

    @Override
    public void close() {
        try {
            if (reader != null) {
                reader.close();
            }
        } catch (IOException e) {
            throw cache.unusable(e);
        }
    }
}
