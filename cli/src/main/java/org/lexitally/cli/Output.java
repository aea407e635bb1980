package org.lexitally.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.file.CsvOutput;
import org.lexitally.engine.table.InputException;

/** Where a result goes. A file appears whole or not at all, so a failed run leaves an earlier one as it was. */
final class Output {
    private Output() {}

    /** A write that failed through no mistake of the user's, as on a full disk. */
    static final class Failure extends RuntimeException {
        Failure(String place, IOException cause) {
            super(
                    place + " cannot be written: "
                            + (cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage()) + ".",
                    cause);
        }
    }

    static void write(@Nullable Path file, OutputStream standard, Consumer<CsvOutput> content) {
        try {
            if (file == null || file.toString().equals("-")) {
                write(standard, content);
            } else if (Files.isDirectory(file)) {
                throw new InputException(file + " is a folder. Name a file to write.");
            } else if (Files.exists(file) && !Files.isRegularFile(file)) {
                try (OutputStream pipe = Files.newOutputStream(file)) {
                    write(pipe, content);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw new Failure(file == null ? "The result" : file.toString(), e);
        }
    }

    private static void replace(Path file, Consumer<CsvOutput> content) throws IOException {
        if (!Files.isDirectory(Objects.requireNonNull(file.getParent()))) {
            throw new InputException(
                    "There is no folder " + file.getParent() + " to write " + file.getFileName() + " in.");
        }
        Path partial = file.resolveSibling(".lexitally-" + UUID.randomUUID() + ".part");
        partial.toFile().deleteOnExit();
        try {
            try (OutputStream bytes = Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW)) {
                if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
                }
                write(bytes, content);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void write(OutputStream bytes, Consumer<CsvOutput> content) throws IOException {
        var csv = new CsvOutput(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
        try {
            content.accept(csv);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        csv.flush();
    }
}
