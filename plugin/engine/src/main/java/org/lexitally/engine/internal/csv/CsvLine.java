package org.lexitally.engine.internal.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.RecentNumbers;
import org.lexitally.engine.internal.cells.Decimals;

/** One row of CSV as UTF-8. Any thread can make one, so that the thread which writes has only bytes to copy. */
public final class CsvLine {

    /** As in -2.2250738585072014E-308, and a comma. */
    private static final int LONGEST_NUMBER = 25;

    private static final RecentNumbers<byte[]> DIGITS =
            new RecentNumbers<>(number -> CsvOutput.cell(number).getBytes(StandardCharsets.ISO_8859_1));

    private byte[] bytes;
    private int length;
    private final List<Formula> formulas = new ArrayList<>();

    /** A cell that a spreadsheet would run, and its place in the bytes. */
    private record Formula(String cell, int from, int to) {}

    public CsvLine(int cells) {
        bytes = new byte[12 * cells];
    }

    public CsvLine text(@Nullable String cell) {
        byte[] text = (cell == null ? "" : quoted(cell)).getBytes(StandardCharsets.UTF_8);
        if (cell != null && FormulaGuard.opensFormula(cell, 0) && !Decimals.isNumber(cell)) {
            formulas.add(new Formula(cell, length, length + text.length));
        }
        makeRoom(text.length + 1);
        return append(text);
    }

    /**
     * As RFC 4180 has it, and so that no line looks like a comment and tabs can replace the commas. FastCSV's writer serves one stream on one thread,
     * and making one for each line takes longer than scoring a sentence.
     */
    private String quoted(String cell) {
        boolean special = cell.indexOf(',') >= 0
                || cell.indexOf('"') >= 0
                || cell.indexOf('\n') >= 0
                || cell.indexOf('\r') >= 0
                || cell.indexOf('\t') >= 0
                || (length == 0 && cell.startsWith("#"));
        return special ? inQuoteMarks(cell) : cell;
    }

    private static String inQuoteMarks(String cell) {
        return '"' + cell.replace("\"", "\"\"") + '"';
    }

    public CsvLine number(double value) {
        makeRoom(LONGEST_NUMBER);
        if (value == 0) {
            bytes[length++] = '0';
            bytes[length++] = ',';
            return this;
        }
        return append(DIGITS.get(value));
    }

    private void makeRoom(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length + Math.max(more, bytes.length / 4));
        }
    }

    private CsvLine append(byte[] cell) {
        System.arraycopy(cell, 0, bytes, length, cell.length);
        length += cell.length;
        bytes[length++] = ',';
        return this;
    }

    void writeTo(OutputStream out, CsvOutput.Style style) throws IOException {
        bytes[length - 1] = '\n';
        if (style == CsvOutput.Style.TSV_FILE) {
            separateByTabs();
        }
        int written = 0;
        if (style != CsvOutput.Style.EXACT) {
            for (Formula formula : formulas) {
                out.write(bytes, written, formula.from() - written);
                out.write(inQuoteMarks(FormulaGuard.add(formula.cell())).getBytes(StandardCharsets.UTF_8));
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
