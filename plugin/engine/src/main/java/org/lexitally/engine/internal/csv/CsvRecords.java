package org.lexitally.engine.internal.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;

/** Splits CSV into records that know their line. */
final class CsvRecords extends AbstractBaseCsvCallbackHandler<CsvRecords.Fields> {
    static final int LONGEST_FIELD = 120_000_000;

    private static final Set<String> BARE_IN_R = Set.of("NA", "NaN", "Inf", "TRUE", "FALSE");

    private static final Pattern LINE = Pattern.compile("line (\\d+)");

    private final long linesBefore;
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

        /** The fields up to the last one that is not blank, without the spaces around them. */
        List<String> trimmed() {
            return Arrays.stream(values, 0, width())
                    .map(value ->
                            value == null ? "" : value.replace('\u00a0', ' ').strip())
                    .toList();
        }

        int filled() {
            return (int) Arrays.stream(values).filter(value -> !isBlank(value)).count();
        }

        private static boolean isBlank(@Nullable String value) {
            // Old Windows programs end a file with Ctrl-Z.
            return value == null || value.isBlank() || value.equals("\u001a");
        }
    }

    private CsvRecords(long linesBefore) {
        this.linesBefore = linesBefore;
    }

    /**
     * Hands over the records of a text, which is a file or the part of it after some lines.
     *
     * @return the line of the last record
     */
    static long read(String name, Reader text, Dialect dialect, long linesBefore, Consumer<Fields> action)
            throws IOException {
        long line = linesBefore;
        Iterator<Fields> records = of(text, dialect, linesBefore).iterator();
        while (true) {
            try {
                if (!records.hasNext()) {
                    return line;
                }
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            } catch (CsvParseException e) {
                rethrowError(e);
                Matcher named = LINE.matcher(String.valueOf(e.getMessage()));
                throw strayQuote(name, named.find() ? linesBefore + Long.parseLong(named.group(1)) : line + 1);
            }
            Fields fields = records.next();
            line = fields.line;
            action.accept(fields);
        }
    }

    /** FastCSV reports even a lack of memory as a fault of the file. */
    static void rethrowError(CsvParseException failure) {
        if (failure.getCause() instanceof Error error) {
            throw error;
        }
    }

    static InputException strayQuote(String name, long line) {
        return new InputException(name + ", line " + line + ": a cell opens with a quote mark and does not end"
                + " with one. Put the whole cell in quote marks, and double those inside it.");
    }

    static CsvReader<Fields> of(Reader text, Dialect dialect, long linesBefore) {
        return CsvReader.builder()
                .fieldSeparator(dialect.separator())
                .quoteCharacter(dialect.quote())
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .maxBufferSize(LONGEST_FIELD)
                .build(new CsvRecords(linesBefore), text);
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        if (index == fields.length) {
            fields = Arrays.copyOf(fields, 2 * index);
        }
        if (linesBefore + getStartingLineNumber() == 1) {
            quotesAllText = quoted && (index == 0 || quotesAllText);
        }
        String field = length == 0 ? null : new String(buffer, offset, length);
        fields[index] = quoted && field != null ? FormulaGuard.remove(field) : field;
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
        return new Fields(linesBefore + getStartingLineNumber(), values, hasNa || (values.length == 1 && lastQuoted));
    }
}
