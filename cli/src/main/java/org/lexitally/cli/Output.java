package org.lexitally.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.file.CsvOutput;
import org.lexitally.engine.file.WholeFile;

/** Where a result goes: to standard output, a pipe, or a file that appears whole or not at all. */
final class Output {
    private Output() {}

    /** A write that failed through no mistake of the user's, as on a full disk. */
    static final class Failure extends RuntimeException {
        Failure(String place, IOException cause) {
            super(WholeFile.failure(place, cause), cause);
        }
    }

    static void write(@Nullable Path file, OutputStream standard, Consumer<CsvOutput> content) {
        writeBytes(file, standard, bytes -> {
            var csv = new CsvOutput(bytes);
            try {
                content.accept(csv);
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            }
            csv.flush();
        });
    }

    static void writeBytes(@Nullable Path file, OutputStream standard, WholeFile.Content content) {
        try {
            if (file == null || file.toString().equals("-")) {
                content.writeTo(standard);
            } else if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
                try (OutputStream pipe = Files.newOutputStream(file)) {
                    content.writeTo(pipe);
                }
            } else {
                WholeFile.write(file, content);
            }
        } catch (IOException e) {
            throw new Failure(file == null ? "The result" : file.toString(), e);
        }
    }
}
