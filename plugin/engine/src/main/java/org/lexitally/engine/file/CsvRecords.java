package org.lexitally.engine.file;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits CSV into records that know their line. */
final class CsvRecords extends AbstractBaseCsvCallbackHandler<CsvRecords.Fields> {
    static final int LONGEST_FIELD = 120_000_000;

    private static final Set<String> BARE_IN_R = Set.of("NA", "NaN", "Inf", "TRUE", "FALSE");

    private @Nullable String[] fields = new String[16];
    private final BitSet bareNa = new BitSet();
    private boolean quotesAllText;
    private boolean bareText;
    private boolean lastQuoted;

    /** One record. An empty field is null. */
    static final class Fields {
        final long line;
        final @Nullable String[] values;

        private final boolean spelledOut;

        Fields(long line, @Nullable String[] values, boolean spelledOut) {
            this.spelledOut = spelledOut;
            this.line = line;
            this.values = values;
        }

        /** Whether this is only an empty row, and not one that a program wrote for missing values, as {@code ""} or NA. */
        boolean isEmpty() {
            return !spelledOut && width() == 0;
        }

        /** The number of fields up to the last one that is not blank. */
        int width() {
            int width = values.length;
            while (width > 0 && isBlank(values[width - 1])) {
                width--;
            }
            return width;
        }

        Fields afterEmptyField() {
            @Nullable String[] more = new String[values.length + 1];
            System.arraycopy(values, 0, more, 1, values.length);
            return new Fields(line, more, spelledOut);
        }

        int filled() {
            return (int) Arrays.stream(values).filter(value -> !isBlank(value)).count();
        }

        private static boolean isBlank(@Nullable String value) {
            // Old Windows programs end a file with Ctrl-Z.
            return value == null || value.isBlank() || value.equals("\u001a");
        }
    }

    private CsvRecords() {}

    static CsvReader<Fields> of(Reader text, Dialect dialect) {
        return CsvReader.builder()
                .fieldSeparator(dialect.separator())
                .quoteCharacter(dialect.quote())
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
        String field = length == 0 ? null : new String(buffer, offset, length);
        fields[index] = field;
        if (index == 0) {
            bareNa.clear();
            bareText = false;
        }
        if (quotesAllText && !quoted && field != null && Character.isLetter(field.charAt(0))) {
            bareNa.set(index, field.equals("NA"));
            bareText |= !BARE_IN_R.contains(field);
        }
        lastQuoted = quoted;
    }

    @Override
    protected void handleEmpty() {
        fields[0] = null;
        bareNa.clear();
        lastQuoted = false;
    }

    @Override
    protected Fields buildRecord() {
        @Nullable String[] values = Arrays.copyOf(fields, getFieldCount());
        // R quotes every string, its header included, and writes a missing one as a bare NA.
        boolean hasNa = !bareNa.isEmpty() && !bareText;
        if (hasNa) {
            bareNa.stream().forEach(index -> values[index] = null);
        }
        return new Fields(getStartingLineNumber(), values, hasNa || (values.length == 1 && lastQuoted));
    }
}
