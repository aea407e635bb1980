package org.lexitally.engine.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.file.CsvOutput;
import org.lexitally.engine.table.Cancel;
import org.lexitally.engine.table.ColumnType;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Table;

/** The rows of a table as text, before anything is known of its header. Empty rows are left out. */
public final class Sheet {
    static final int MOST_COLUMNS = 100_000;
    public static final int MOST_CELLS = 50_000_000;
    private static final int SHARED_CELLS = 1 << 12;

    /** What KNIME's readers and Table Creator call a column that has no name. */
    private static final Pattern NO_NAME = Pattern.compile("(?i:col(?:umn)? ?\\d+)|empty_[A-Z]+");

    private static final Pattern SECOND_OF_A_NAME = Pattern.compile(" \\(#\\d+\\)$");

    final String name;
    final List<Line> lines = new ArrayList<>();

    /** Whether the first row is known to be the columns' names. */
    boolean headed;

    /** Marks, weights and categories repeat, and are then kept once. */
    private final @Nullable String[] recent = new String[SHARED_CELLS];

    private long cellCount;
    private long widest;
    private boolean afterGap;

    public Sheet(String name) {
        this.name = name;
    }

    /** The names of the columns become the first row, since a reader may have taken a title or an entry for them. */
    public static Sheet of(Table table) {
        var sheet = new Sheet("The table");
        Columns columns = table.columns();
        List<String> names = columns.names();
        if (!areLetters(names)) {
            sheet.add(
                    "The header",
                    0,
                    names.stream()
                            .map(name -> NO_NAME.matcher(name).matches()
                                    ? ""
                                    : SECOND_OF_A_NAME.matcher(name).replaceFirst(""))
                            .toArray(String[]::new));
        }
        sheet.headed = !sheet.lines.isEmpty();
        table.read(row -> {
            @Nullable String[] cells = new String[columns.size()];
            Arrays.setAll(cells, i -> columns.get(i).type() == ColumnType.NUMBER ? number(row.number(i)) : row.text(i));
            sheet.add(row.place(), 0, cells);
        });
        return sheet;
    }

    /** A spreadsheet's own names for its columns. */
    private static boolean areLetters(List<String> names) {
        return IntStream.range(0, Math.min(names.size(), 26))
                .allMatch(i -> names.get(i).equals(String.valueOf((char) ('A' + i))));
    }

    /** With a last zero, 1.234 cannot be taken for thousands. */
    private static String number(double value) {
        String digits = CsvOutput.cell(value);
        return digits.indexOf('.') == digits.length() - 4 && digits.contains(".") && !digits.contains("E")
                ? digits + "0"
                : digits;
    }

    public static boolean isUsualCategory(String name) {
        return Names.isUsualCategory(name);
    }

    /** Whether these cells have names that columns are known to have. */
    public static boolean isHeader(String... cells) {
        var line = new Line(
                "",
                0,
                Arrays.stream(cells).map(cell -> cell.replace("\"", "").strip()).toArray(String[]::new),
                false);
        return line.filled() > 1 && Top.namesColumns(line, List.of(), false);
    }

    public void add(long line, @Nullable String... cells) {
        add(name, line, cells);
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
                || lines.size() > Draft.MOST_ENTRIES) {
            throw new InputException(name + " is past the limit for a dictionary, which is "
                    + Counted.of(Draft.MOST_ENTRIES, "row") + ", " + Counted.of(MOST_COLUMNS, "column") + " and "
                    + Counted.of(MOST_CELLS, "cell") + ".");
        }
        if (width > 0) {
            lines.add(new Line(source, number, width == cells.length ? cells : Arrays.copyOf(cells, width), afterGap));
        }
        afterGap = width == 0 && !lines.isEmpty();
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
