package org.lexitally.cli;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.table.InputException;

/** Opens what a command reads: a file, a pipe, or {@code -} for standard input. */
final class Input {
    /** How much of a pipe is kept for another look at its start, once its header is found. */
    private static final int REWINDABLE_BYTES = 4 << 20;

    private Input() {}

    /** How often the text is read after its header was found. A pipe gives its bytes only once. */
    enum Passes {
        ONE,
        SEVERAL
    }

    static TextFile open(String argument, InputStream standard, Charset encoding, Passes passes) {
        boolean piped = argument.equals("-");
        Path path = path(argument);
        if (Files.isDirectory(path) && !piped) {
            throw new InputException(argument + " is a folder. Name a file in it.");
        }
        var file = new TextFile(
                piped ? "standard input" : argument, () -> piped ? standard : Files.newInputStream(path), encoding);
        if (!piped && Files.isRegularFile(path)) {
            return file;
        }
        try {
            InputStream pipe = file.opener().open();
            return new TextFile(file.name(), passes == Passes.ONE ? rewinding(pipe) : spooled(pipe), encoding);
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    private static Path path(String argument) {
        try {
            return Path.of(argument);
        } catch (InvalidPathException e) {
            throw new InputException("\"" + argument + "\" is not a file name: " + e.getReason() + ".");
        }
    }

    private static TextFile.Opener rewinding(InputStream pipe) {
        var buffered = new BufferedInputStream(pipe) {
            @Override
            public void close() {
                // The next reader goes on with it.
            }
        };
        var first = new AtomicBoolean(true);
        buffered.mark(0);
        return () -> {
            buffered.reset();
            // The first reader looks for the header, which may have any length.
            buffered.mark(first.getAndSet(false) ? Integer.MAX_VALUE : REWINDABLE_BYTES);
            return buffered;
        };
    }

    /** Only its owner can read the temporary file. */
    private static TextFile.Opener spooled(InputStream pipe) throws IOException {
        Path copy = Files.createTempFile("lexitally-", ".csv");
        copy.toFile().deleteOnExit();
        try (pipe;
                OutputStream bytes = Files.newOutputStream(copy)) {
            pipe.transferTo(bytes);
        }
        return () -> Files.newInputStream(copy);
    }
}
