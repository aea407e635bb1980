package org.lexitally.engine.file;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.RecentNumbers;
import org.lexitally.engine.table.Row;

/** One row of CSV as UTF-8. Any thread can make one, so that the thread which writes has only bytes to copy. */
public final class CsvLine {

    /** As in -2.2250738585072014E-308, and a comma. */
    private static final int LONGEST_NUMBER = 25;

    private static final RecentNumbers<byte[]> DIGITS =
            new RecentNumbers<>(number -> CsvOutput.cell(number).getBytes(StandardCharsets.ISO_8859_1));

    private static final CsvWriter.CsvWriterBuilder QUOTING =
            CsvWriter.builder().bufferSize(0).lineDelimiter(LineDelimiter.LF);

    private byte[] bytes;
    private int length;

    public CsvLine(int cells) {
        bytes = new byte[12 * cells];
    }

    public CsvLine text(@Nullable String cell) {
        var quoted = new StringBuilderWriter(cell == null ? 1 : cell.length() + cell.length() / 16 + 4);
        QUOTING.build(quoted).writeRecord(Collections.singletonList(cell));
        byte[] text = quoted.toString().getBytes(StandardCharsets.UTF_8);
        makeRoom(text.length);
        append(text, text.length - 1);
        return this;
    }

    /** The row's first cells, as they were written. */
    public CsvLine texts(Row row, int count) {
        for (int i = 0; i < count; i++) {
            text(row.text(i));
        }
        return this;
    }

    public CsvLine numbers(double[] values) {
        for (double value : values) {
            number(value);
        }
        return this;
    }

    public CsvLine number(double value) {
        makeRoom(LONGEST_NUMBER);
        if (value == 0) {
            bytes[length++] = '0';
            bytes[length++] = ',';
            return this;
        }
        byte[] digits = DIGITS.get(value);
        append(digits, digits.length);
        return this;
    }

    private void makeRoom(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length + Math.max(more, bytes.length / 4));
        }
    }

    private void append(byte[] cell, int count) {
        System.arraycopy(cell, 0, bytes, length, count);
        length += count;
        bytes[length++] = ',';
    }

    void writeTo(OutputStream out) throws IOException {
        bytes[length - 1] = '\n';
        out.write(bytes, 0, length);
    }
}
