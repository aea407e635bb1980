package org.lexitally.engine.internal.sheet;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Row;

/** A row of a sheet. Its cells have no spaces around them, and past its end they are empty. */
public final class Line implements Row {
    private static final int MOST_SPACES_IN_AN_ENTRY = 6;

    /** Its line in a file, or its position in a table, whose column names are row 0. */
    final long number;

    /** The comment that stands just above it. After an empty row this is empty, and after a filled one null. */
    final @Nullable String above;

    private final String source;
    private final String[] cells;

    /** {@code source} is the row's place in messages. If it ends in a space, the number is added to it. */
    Line(String source, long number, String[] cells, @Nullable String above) {
        this.source = source;
        this.number = number;
        this.cells = cells;
        this.above = above;
    }

    /** A place in a file that is no table. */
    public static Line at(String file, long number) {
        return new Line(file + ", line ", number, new String[0], null);
    }

    /** The number of cells up to the last that is filled. */
    int width() {
        return cells.length;
    }

    /** Whether its source gave it as the names of the columns. A reader may have taken a title or an entry for them. */
    boolean isGivenHeader() {
        return number == 0;
    }

    List<String> cells() {
        return Arrays.asList(cells);
    }

    List<String> filled() {
        return Arrays.stream(cells).filter(cell -> !cell.isEmpty()).toList();
    }

    boolean isProse() {
        return Arrays.stream(cells).anyMatch(Line::isProse);
    }

    /** Whether the text is a sentence, rather than an entry or a list of them. */
    static boolean isProse(String text) {
        int spaces = StringUtils.countMatches(text, ' ');
        return spaces > MOST_SPACES_IN_AN_ENTRY
                && spaces > 3 * text.chars().filter(c -> ",;/|".indexOf(c) >= 0).count();
    }

    Line with(List<String> others) {
        return new Line(source, number, others.toArray(String[]::new), above);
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
        return source.endsWith(" ") ? source + number : source;
    }
}
