package org.lexitally.engine.internal.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.Decimals;

/** One row of CSV as UTF-8. Any thread can make one, so that the thread which writes has only bytes to copy. */
public final class CsvLine {
    /** Enough for the numbers that follow a text, so that most lines are allocated once. */
    private final int spareBytes;

    private byte[] bytes = new byte[Digits.MOST_BYTES];
    private int length;
    private List<Formula> formulas = List.of();

    /** A cell that a spreadsheet would run, and its place in the bytes. */
    private record Formula(String cell, int from, int to) {}

    public CsvLine(int cells) {
        spareBytes = 9 * cells;
    }

    public CsvLine text(@Nullable String cell) {
        if (cell != null) {
            int from = length;
            if (needsQuotes(cell)) {
                appendQuoted(cell);
            } else {
                append(cell);
            }
            if (FormulaGuard.opensFormula(cell, 0) && !Decimals.isNumber(cell)) {
                formulas = formulas.isEmpty() ? new ArrayList<>() : formulas;
                formulas.add(new Formula(cell, from, length));
            }
        }
        append(',');
        return this;
    }

    /**
     * As RFC 4180 has it, and so that no line looks like a comment and tabs can replace the commas. FastCSV's writer
     * serves one stream on one thread, and making one for each line takes longer than scoring a sentence.
     */
    private boolean needsQuotes(String cell) {
        return cell.indexOf(',') >= 0
                || cell.indexOf('"') >= 0
                || cell.indexOf('\n') >= 0
                || cell.indexOf('\r') >= 0
                || cell.indexOf('\t') >= 0
                || (length == 0 && cell.startsWith("#"));
    }

    /** Piece by piece, since most pieces are ASCII and so need no encoding. */
    private void appendQuoted(String cell) {
        makeRoom(cell.length() + cell.length() / 16 + 2);
        append('"');
        int from = 0;
        for (int quote = cell.indexOf('"'); quote >= 0; quote = cell.indexOf('"', from)) {
            append(cell.substring(from, quote + 1));
            append('"');
            from = quote + 1;
        }
        append(cell.substring(from));
        append('"');
    }

    private void append(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        makeRoom(encoded.length);
        System.arraycopy(encoded, 0, bytes, length, encoded.length);
        length += encoded.length;
    }

    private void append(char ascii) {
        makeRoom(1);
        bytes[length++] = (byte) ascii;
    }

    public CsvLine number(double value) {
        makeRoom(Digits.MOST_BYTES);
        length = Digits.of(value).write(bytes, length);
        return this;
    }

    void numbers(double[] values, int from, int to) {
        for (int next = from; next < to; ) {
            makeRoom(Digits.MOST_BYTES);
            byte[] into = bytes;
            int at = length;
            for (; next < to && at <= into.length - Digits.MOST_BYTES; next++) {
                at = Digits.of(values[next]).write(into, at);
            }
            length = at;
        }
    }

    private void makeRoom(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, length + more + Math.max(spareBytes, length / 2));
        }
    }

    void writeTo(OutputStream out, CsvOutput.Style style) throws IOException {
        bytes[length - 1] = '\n';
        if (style == CsvOutput.Style.TSV_FILE) {
            separateByTabs();
        }
        int written = 0;
        if (style != CsvOutput.Style.EXACT && !formulas.isEmpty()) {
            for (Formula formula : formulas) {
                out.write(bytes, written, formula.from() - written);
                var guarded = new CsvLine(1);
                guarded.appendQuoted(FormulaGuard.add(formula.cell()));
                out.write(guarded.bytes, 0, guarded.length);
                written = formula.to();
            }
        }
        out.write(bytes, written, length - written);
    }

    private void separateByTabs() {
        boolean quoted = false;
        for (int i = 0; i < length; i++) {
            quoted ^= bytes[i] == '"';
            if (bytes[i] == ',' && !quoted) {
                bytes[i] = '\t';
            }
        }
    }
}
