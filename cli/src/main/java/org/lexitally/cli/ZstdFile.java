package org.lexitally.cli;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Locale;
import org.lexitally.engine.file.TextFile;

/** Unpacks files in the format Zstandard. Its library has native code, and so is no part of the engine. */
final class ZstdFile {
    /** The longest window that the format allows, 2 GB, as in {@code zstd --long=31}. It lies outside Java's heap. */
    private static final int WINDOW_BITS = 31;

    private ZstdFile() {}

    /** The same file, unpacked if its name ends in .zst. */
    static TextFile unpacked(TextFile file) {
        return file.name().toLowerCase(Locale.ROOT).endsWith(".zst")
                ? new TextFile(file.name(), () -> unpack(file.opener().open()), file.encoding())
                : file;
    }

    /**
     * The library misses that a frame is cut short if it read the end of the frame before in the same block. An empty
     * frame after the file makes it read once more, and so find out.
     */
    private static InputStream unpack(InputStream packed) throws IOException {
        var emptyFrame = new ByteArrayInputStream(Zstd.compress(new byte[0]));
        return new ZstdInputStreamNoFinalizer(new SequenceInputStream(packed, emptyFrame)).setLongMax(WINDOW_BITS);
    }
}
