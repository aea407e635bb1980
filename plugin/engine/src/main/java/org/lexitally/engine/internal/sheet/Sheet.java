package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.csv.CsvOutput;

/** The rows of a table as text, before anything is known of its header. Empty rows are left out. */
public final class Sheet {
    public static final int MOST_COLUMNS = 100_000;
    public static final int MOST_CELLS = 50_000_000;
    private static final int SHARED_CELLS = 1 << 12;

    /** What KNIME's readers and Table Creator call a column that has no name. */
    private static final Pattern NO_NAME = Pattern.compile("(?i:col(?:umn)? ?\\d+)|empty_[A-Z]+");

    private static final Pattern SECOND_OF_A_NAME = Pattern.compile(" \\(#\\d+\\)$");

    public final String name;
    final List<Line> lines = new ArrayList<>();

    /** Recent cells by their hash, so that marks, weights and categories that repeat share one string. */
    private final @Nullable String[] recent = new String[SHARED_CELLS];

    private long cellCount;
    private long widest;
    private final String place;
    private @Nullable String above;

    /** A row's place is the name, the word for a row, and its number. */
    public Sheet(String name, String row) {
        this.name = name;
        place = name + ", " + row + " ";
    }

    /** The names of the columns become the first row, since a reader may have taken a title or an entry for them. */
    public static Sheet of(Table table) {
        var sheet = new Sheet("The table", "row");
        Columns columns = table.columns();
        List<String> names = columns.names();
        if (!areLetters(names)) {
            sheet.addHeader(names.stream()
                    .map(name -> NO_NAME.matcher(name).matches()
                            ? ""
                            : SECOND_OF_A_NAME.matcher(name).replaceFirst(""))
                    .toList());
        }
        long[] position = {0};
        table.read(row -> {
            @Nullable String[] cells = new String[columns.size()];
            Arrays.setAll(cells, i -> columns.get(i).type() == ColumnType.NUMBER ? number(row.number(i)) : row.text(i));
            sheet.add(row.place(), ++position[0], cells);
        });
        return sheet;
    }

    /** A spreadsheet's own names for its columns. */
    private static boolean areLetters(List<String> names) {
        return IntStream.range(0, Math.min(names.size(), 26))
                .allMatch(i -> names.get(i).equals(String.valueOf((char) ('A' + i))));
    }

    /** A number as a cell. 1.234 becomes 1.2340, so that its point cannot be taken for a thousands separator. */
    public static String number(double value) {
        String digits = CsvOutput.cell(value);
        return digits.indexOf('.') == digits.length() - 4 && digits.contains(".") && !digits.contains("E")
                ? digits + "0"
                : digits;
    }

    /** Names that are known to be those of the columns, as row 0. */
    public void addHeader(List<String> names) {
        add(name + ", header", 0, names.toArray(String[]::new));
    }

    public void addComment(String text) {
        above = text.isEmpty() ? above : text;
    }

    /** Whether it is a page of notes: mostly sentences, or some under such a name. */
    public boolean isNotes(String title) {
        long sentences = lines.stream().filter(Line::isProse).count();
        return 2 * sentences > lines.size() || (sentences > 0 && Names.isNotes(title));
    }

    /** The number of cells in the widest row. */
    public long width() {
        return widest;
    }

    public void add(long line, @Nullable String... cells) {
        add(place, line, cells);
    }

    private void add(String source, long number, @Nullable String[] written) {
        Cancel.check();
        String[] cells = new String[written.length];
        int width = 0;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = shared(written[i]);
            width = cells[i].isEmpty() ? width : i + 1;
        }
        cellCount += width;
        widest = Math.max(widest, width);
        if (width > MOST_COLUMNS
                || Math.max(cellCount, widest * lines.size() / 10) > MOST_CELLS
                || lines.size() > DictionaryBuilder.MOST_ENTRIES) {
            throw new InputException(name + " is past the limit for a dictionary, which is "
                    + Counted.of(DictionaryBuilder.MOST_ENTRIES, "row") + ", " + Counted.of(MOST_COLUMNS, "column")
                    + " and "
                    + Counted.of(MOST_CELLS, "cell") + ".");
        }
        if (width > 0) {
            lines.add(new Line(source, number, width == cells.length ? cells : Arrays.copyOf(cells, width), above));
        }
        above = width > 0 ? null : above == null ? "" : above;
    }

    private String shared(@Nullable String written) {
        String cell = written == null ? "" : written.replace('\u00a0', ' ').strip();
        int slot = cell.hashCode() & (SHARED_CELLS - 1);
        String known = recent[slot];
        if (known != null && known.equals(cell)) {
            return known;
        }
        recent[slot] = cell;
        return cell;
    }
}
