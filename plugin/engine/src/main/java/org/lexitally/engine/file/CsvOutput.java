package org.lexitally.engine.file;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Flushable;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Table;

/** Writes CSV with commas, decimal points and an empty cell for a missing value. Numbers keep all their digits. */
public final class CsvOutput implements Flushable {
    private static final int CACHE_BITS = 15;

    /**
     * Scores repeat, since 1 of 20 words is 5% in any category, and formatting a double costs more than scoring a word.
     * Threads may race here, as the values are immutable.
     */
    private static final Digits[] RECENT = new Digits[1 << CACHE_BITS];

    private final CsvWriter writer;

    private record Digits(long bits, String text) {}

    public CsvOutput(Writer out) {
        writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    /** A number's cell: empty for NaN, and with no decimal point where it is whole. */
    public static String cell(double value) {
        if (value == 0 || Double.isNaN(value)) {
            return value == 0 ? "0" : "";
        }
        long bits = Double.doubleToRawLongBits(value);
        int slot = (int) ((bits * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - CACHE_BITS));
        Digits digits = RECENT[slot];
        if (digits == null || digits.bits() != bits) {
            boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
            digits = new Digits(bits, whole ? Long.toString((long) value) : Double.toString(value));
            RECENT[slot] = digits;
        }
        return digits.text();
    }

    public void header(Columns columns) {
        writer.writeRecord(columns.names());
    }

    public void row(@Nullable String[] cells) {
        writer.writeRecord(cells);
    }

    /** Writes a whole table, with its header. */
    public void table(Table table) {
        Columns columns = table.columns();
        header(columns);
        table.read(row -> {
            @Nullable String[] cells = new String[columns.size()];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = columns.get(i).type().isNumeric() ? cell(row.number(i)) : row.text(i);
            }
            row(cells);
        });
    }

    @Override
    public void flush() throws IOException {
        writer.flush();
    }
}
