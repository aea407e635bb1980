package org.lexitally.engine.internal.csv;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.input.SequenceReader;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/**
 * Reads all records of a file in one pass, so that no stray quote mark merges rows. Whether the file quotes its cells is
 * decided at its first quote mark, however late that comes.
 */
final class FileRecords implements Records {
    private final TextFile file;
    private final CsvHeader header;

    FileRecords(TextFile file, CsvHeader header) {
        this.file = file;
        this.header = header;
    }

    @Override
    public String place(long number) {
        return file.name() + ", line " + number;
    }

    @Override
    public void read(Consumer<Fields> action) {
        try (Reader text = file.reader()) {
            Dialect dialect = header.dialect();
            if (dialect.mayBeUnquoted()) {
                readFindingQuoting(text, action);
            } else {
                read(text, dialect, 0, false, action);
            }
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    private void readFindingQuoting(Reader text, Consumer<Fields> action) throws IOException {
        long lines = 0;
        String ahead = TextFile.next(text, CsvHeader.SAMPLE_CHARACTERS);
        while (ahead.indexOf('"') < 0 && ahead.indexOf('\n') >= 0) {
            int end = ahead.lastIndexOf('\n') + 1;
            lines = read(new StringReader(ahead.substring(0, end)), header.dialect(), lines, true, action);
            ahead = ahead.substring(end) + TextFile.next(text, CsvHeader.SAMPLE_CHARACTERS);
        }
        String more = TextFile.next(text, CsvHeader.SAMPLE_CHARACTERS);
        ahead += more;
        int wholeLines = more.length() < CsvHeader.SAMPLE_CHARACTERS
                ? ahead.length()
                : Math.max(ahead.lastIndexOf('\n'), ahead.lastIndexOf('\r')) + 1;
        String sample = (lines == 0 ? "" : "\n") + ahead.substring(0, wholeLines);
        Dialect dialect = header.dialect().quotedAs(sample, file.isPlainText());
        read(new SequenceReader(new StringReader(ahead), text), dialect, lines, sample.startsWith("\""), action);
    }

    private long read(Reader text, Dialect dialect, long linesBefore, boolean trustsQuotes, Consumer<Fields> action)
            throws IOException {
        char separator = dialect.separator();
        // Commas and semicolons are common in prose, so there a line of a text can look like a row by chance.
        boolean checks = !trustsQuotes
                && (separator == Dialect.NO_SEPARATOR ? file.isPlainText() : separator == '\t' || separator == '|');
        return CsvRecords.read(file.name(), text, dialect, linesBefore, fields -> {
            if (checks && isSeveralRows(fields, separator)) {
                throw severalRows(fields);
            }
            action.accept(fields);
        });
    }

    /** Whether the record spans lines of which each would be a whole row. */
    private boolean isSeveralRows(Fields fields, char separator) {
        if (Arrays.stream(fields.values)
                .noneMatch(cell -> cell != null && (cell.contains("\n") || cell.contains("\r")))) {
            return false;
        }
        return Arrays.stream(fields.values)
                .map(cell -> Objects.toString(cell, ""))
                .collect(Collectors.joining(String.valueOf(separator), "\"", "\""))
                .lines()
                .filter(line -> !line.isEmpty())
                .allMatch(line -> line.chars().filter(c -> c == separator).count() + 1
                        >= header.columns().size());
    }

    private InputException severalRows(Fields fields) {
        return new InputException(
                file.name() + ", line " + fields.line + ": a quote mark opens here and closes on a later"
                        + " line, so these lines may be one row or several. If they are several, remove that quote mark. If they"
                        + " are one, "
                        + (header.columns().size() == 1
                                ? "let the file's name end in .csv."
                                : "save the file with commas between its cells."));
    }
}
