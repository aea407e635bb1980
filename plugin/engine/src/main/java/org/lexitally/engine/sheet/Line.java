package org.lexitally.engine.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lexitally.engine.table.Row;

/** A row of a sheet. Its cells have no spaces around them, and past its end they are empty. */
public final class Line implements Row {
    private static final int MOST_WORDS_IN_A_NAME = 7;

    private final String source;
    private final long number;
    private final String[] cells;
    private final boolean afterGap;

    /** With the number 0, the source is the whole place. */
    Line(String source, long number, String[] cells, boolean afterGap) {
        this.source = source;
        this.number = number;
        this.cells = cells;
        this.afterGap = afterGap;
    }

    /** A place in a file that is no table. */
    public static Line at(String file, long number) {
        return new Line(file, number, new String[0], false);
    }

    /** The number of cells up to the last that is filled. */
    int width() {
        return cells.length;
    }

    int filled() {
        return (int) cells().filter(cell -> !cell.isEmpty()).count();
    }

    Stream<String> cells() {
        return Arrays.stream(cells);
    }

    /** Whether an empty row or a comment stands just above it. */
    boolean isAfterGap() {
        return afterGap;
    }

    boolean isProse() {
        return cells().anyMatch(Line::isProse);
    }

    /** Whether the text is a sentence, rather than an entry or a list of them. */
    static boolean isProse(String text) {
        if (text.length() <= 2 * MOST_WORDS_IN_A_NAME) {
            return false;
        }
        long spaces = text.chars().filter(c -> c == ' ').count();
        return spaces >= MOST_WORDS_IN_A_NAME
                && spaces > 3 * text.chars().filter(c -> c == ',' || c == ';').count();
    }

    /** This row with one more cell, which is empty. */
    Line withGapAt(int column) {
        List<String> more = new ArrayList<>(Arrays.asList(cells));
        more.add(Math.min(column, cells.length), "");
        return new Line(source, number, more.toArray(String[]::new), afterGap);
    }

    boolean hasCellsOf(Line other) {
        return Arrays.equals(cells, other.cells);
    }

    @Override
    public String trimmed(int column) {
        return column < cells.length ? cells[column] : "";
    }

    @Override
    public String text(int column) {
        return trimmed(column);
    }

    @Override
    public double number(int column) {
        return Double.NaN;
    }

    @Override
    public String place() {
        return number == 0 ? source : source + ", line " + number;
    }
}
