package org.lexitally.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.file.WholeFile;
import org.lexitally.engine.internal.csv.CsvOutput;

/** Where a result goes: to standard output, a pipe, or a file that appears whole or not at all. */
final class OutputFile {
    private OutputFile() {}

    /** A write that failed through no mistake of the user's, as on a full disk. */
    static final class Failure extends RuntimeException {
        Failure(@Nullable Object file, IOException cause) {
            super(WholeFile.failure(file == null ? "The result" : file.toString(), cause), cause);
        }
    }

    static void write(@Nullable Path file, OutputStream standard, Table table) {
        writeBytes(
                file,
                standard,
                bytes -> writer(file, bytes, Schema.of(table.columns())).writeAll(table));
    }

    /** Takes a table's rows, in the format that the file's name asks for. */
    static TableWriter writer(@Nullable Path file, OutputStream bytes, Schema schema) {
        if (file != null && OutputName.of(file).isWorkbook()) {
            return new WorkbookWriter(schema, file, bytes);
        }
        return new CsvOutput(bytes, style(file)).writer(schema, failure -> new Failure(file, failure));
    }

    private static CsvOutput.Style style(@Nullable Path file) {
        if (file == null || isStandard(file) || isPipe(file)) {
            return CsvOutput.Style.EXACT;
        }
        return OutputName.of(file).hasTabs() ? CsvOutput.Style.TSV_FILE : CsvOutput.Style.CSV_FILE;
    }

    static boolean isStandard(Path file) {
        return file.toString().equals("-");
    }

    private static boolean isPipe(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }

    /** A file whose name ends in .gz is packed. */
    static void writeBytes(@Nullable Path file, OutputStream standard, WholeFile.Content plain) {
        WholeFile.Content content = file != null && TextFile.isGzip(file.toString()) ? packed(plain) : plain;
        try {
            if (file == null || isStandard(file)) {
                content.writeTo(standard);
            } else if (isPipe(file)) {
                try (OutputStream pipe = Files.newOutputStream(file)) {
                    content.writeTo(pipe);
                }
            } else {
                WholeFile.write(file, content);
            }
        } catch (IOException e) {
            throw new Failure(file, e);
        }
    }

    private static WholeFile.Content packed(WholeFile.Content content) {
        return bytes -> {
            try (var gzip = new GZIPOutputStream(bytes, 1 << 16)) {
                content.writeTo(gzip);
            }
        };
    }
}
