package org.lexitally.cli;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.OptionalDouble;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.file.TextFile;

/** What a command reads: a file, a pipe, or {@code -} for standard input. */
final class InputFile {
    /** How much of a pipe is kept during its last pass, for a look at the place of an error. */
    private static final int REWINDABLE_BYTES = 4 << 20;

    private final TextFile text;
    private volatile int rewindable = Integer.MAX_VALUE;
    private volatile long size;
    private volatile long position;

    /** @param onePass whether the rows are read only once. A pipe gives its bytes only once, and is otherwise copied. */
    InputFile(String argument, InputStream standard, Charset encoding, boolean onePass) {
        boolean piped = argument.equals("-");
        Path path = path(argument);
        if (Files.isDirectory(path) && !piped) {
            throw new InputException(argument + " is a folder. Name a file in it.");
        }
        var file = new TextFile(piped ? "standard input" : argument, () -> piped ? standard : open(path), encoding);
        try {
            text = ZstdFile.unpacked(
                    !piped && Files.isRegularFile(path)
                            ? file
                            : new TextFile(
                                    file.name(),
                                    onePass
                                            ? rewinding(file.opener().open())
                                            : spooled(file.opener().open()),
                                    encoding));
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    TextFile text() {
        return text;
    }

    /** Says that the header and the first rows have been looked at, so that a pipe need no longer be kept. */
    void expectLastPass() {
        rewindable = REWINDABLE_BYTES;
    }

    /** How much of the file the latest pass has read. A pipe has no known size. */
    OptionalDouble share() {
        return size == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) position / size);
    }

    static Path path(String argument) {
        try {
            return Path.of(argument);
        } catch (InvalidPathException e) {
            throw new InputException("\"" + argument + "\" is not a file name: " + e.getReason() + ".");
        }
    }

    private InputStream open(Path path) throws IOException {
        size = Files.size(path);
        position = 0;
        return new FilterInputStream(Files.newInputStream(path)) {
            private long count;

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int read = super.read(bytes, offset, length);
                count += Math.max(read, 0);
                position = count;
                return read;
            }
        };
    }

    private TextFile.Opener rewinding(InputStream pipe) {
        var buffered = new BufferedInputStream(pipe) {
            @Override
            public void close() {
                // The next reader goes on with it.
            }
        };
        buffered.mark(0);
        return () -> {
            buffered.reset();
            buffered.mark(rewindable);
            return buffered;
        };
    }

    /** Only its owner can read the temporary file. */
    private TextFile.Opener spooled(InputStream pipe) throws IOException {
        Path copy = Files.createTempFile("lexitally-", ".csv");
        copy.toFile().deleteOnExit();
        try (pipe;
                OutputStream bytes = Files.newOutputStream(copy)) {
            pipe.transferTo(bytes);
        }
        return () -> open(copy);
    }
}
