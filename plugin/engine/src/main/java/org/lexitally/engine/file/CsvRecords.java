package org.lexitally.engine.file;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits CSV into records that know their line. */
final class CsvRecords extends AbstractBaseCsvCallbackHandler<CsvRecords.Fields> {
    static final int LONGEST_FIELD = 120_000_000;

    private @Nullable String[] fields = new String[16];
    private boolean quotesAllText;

    /** One record. An empty field is null. */
    static final class Fields {
        final long line;
        final @Nullable String[] values;

        Fields(long line, @Nullable String[] values) {
            this.line = line;
            this.values = values;
        }

        /** The number of fields up to the last one that is not blank. */
        int width() {
            int width = values.length;
            while (width > 0 && isBlank(values[width - 1])) {
                width--;
            }
            return width;
        }

        int filled() {
            return (int) Arrays.stream(values).filter(value -> !isBlank(value)).count();
        }

        private static boolean isBlank(@Nullable String value) {
            return value == null || value.isBlank();
        }
    }

    private CsvRecords() {}

    static CsvReader<Fields> of(Reader text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .maxBufferSize(LONGEST_FIELD)
                .build(new CsvRecords(), text);
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        if (index == fields.length) {
            fields = Arrays.copyOf(fields, 2 * index);
        }
        if (getStartingLineNumber() == 1) {
            quotesAllText = quoted && (index == 0 || quotesAllText);
        }
        // R quotes every string, its header included, and writes a missing one as a bare NA.
        boolean missing = quotesAllText && !quoted && length == 2 && buffer[offset] == 'N' && buffer[offset + 1] == 'A';
        fields[index] = length == 0 || missing ? null : new String(buffer, offset, length);
    }

    @Override
    protected void handleEmpty() {
        fields[0] = null;
    }

    @Override
    protected Fields buildRecord() {
        return new Fields(getStartingLineNumber(), Arrays.copyOf(fields, getFieldCount()));
    }
}
