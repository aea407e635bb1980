package org.lexitally.engine.api;

import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.cells.Decimals;

/** What a column evidently holds, going by its first rows. It decides only the defaults of settings. */
public enum Content {
    /** Nobody has looked, or the rows do not show it. */
    UNKNOWN,
    /** Strings of several words that mostly differ. */
    PROSE,
    /** Single words, or a few answers that repeat. */
    LABELS,
    /** Whole numbers that go up from row to row: by one, or with gaps where rows were removed. */
    SERIAL;

    private static final int ROWS = 200;

    /** Fewer numbers in a row may be scores that happen to rise. */
    private static final int SHORTEST_SERIES = 8;

    private static final int SHORTEST_WITH_GAPS = 20;

    private static final int CHARACTERS_READ = 200;

    /** The table's columns, each with its content. */
    public static Columns of(Table table) {
        List<Row> rows = table.first(ROWS);
        Columns columns = table.columns();
        return new Columns(IntStream.range(0, columns.size())
                .mapToObj(i -> {
                    Column column = columns.get(i);
                    return new Column(column.name(), column.type(), column.properties(), of(column.type(), i, rows));
                })
                .toList());
    }

    private static Content of(ColumnType type, int column, List<Row> rows) {
        if ((type.isNumeric() || type == ColumnType.TEXT) && isSerial(column, rows)) {
            return SERIAL;
        }
        List<String> cells = rows.stream()
                .filter(row -> type == ColumnType.TEXT)
                .map(row -> row.trimmed(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        if (cells.isEmpty()) {
            return UNKNOWN;
        }
        double words = cells.stream().mapToDouble(Content::words).average().orElseThrow();
        boolean repeats = 4 * cells.stream().distinct().count() <= cells.size();
        if (words < 1.5 || (repeats && words < 5)) {
            return LABELS;
        }
        return words >= 3 ? PROSE : UNKNOWN;
    }

    private static boolean isSerial(int column, List<Row> rows) {
        double last = Double.NaN;
        double skipped = 0;
        for (Row row : rows) {
            String cell = row.trimmed(column);
            double value = Decimals.isNumber(cell) ? Decimals.value(cell) : Double.NaN;
            if (value != Math.rint(value) || value <= last) {
                return false;
            }
            skipped += Double.isNaN(last) ? 0 : value - last - 1;
            last = value;
        }
        return skipped < rows.size() && rows.size() >= (skipped == 0 ? SHORTEST_SERIES : SHORTEST_WITH_GAPS);
    }

    /** About how many words a text opens with. In the scripts that have no spaces, a word takes a few characters. */
    public static double words(String text) {
        double words = 0;
        boolean inWord = false;
        for (int i = 0; i < Math.min(text.length(), CHARACTERS_READ); i++) {
            char c = text.charAt(i);
            boolean cjk = Character.isIdeographic(c) || (c >= '\u3040' && c <= '\u30ff');
            boolean thaiOrKin = (c >= '\u0e00' && c <= '\u109f') || (c >= '\u1780' && c <= '\u17ff');
            if (cjk || thaiOrKin) {
                words += cjk ? 0.5 : 0.25;
            } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                inWord = false;
            } else if (!inWord && Character.isLetterOrDigit(c)) {
                inWord = true;
                words++;
            }
        }
        return words;
    }
}
