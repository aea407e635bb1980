package org.lexitally.engine.internal.csv;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/** A CSV file, or one in a format like it, as a table that is read anew on each pass. Empty rows are passed over, and an empty cell is missing. */
public final class CsvTable implements Table {
    private final Records records;
    private final CsvHeader header;
    private final ShortRows shortRows;
    private final Columns columns;
    private final List<Decimals> decimals;

    /** What a row with fewer cells than the header means. */
    public enum ShortRows {
        /** Someone typed it, and left out the empty cells at its end. */
        ARE_PADDED,
        /** It may be half of a text with a line break in it. */
        ARE_REFUSED
    }

    private CsvTable(Records records, CsvHeader header, ShortRows shortRows, Columns columns, List<Decimals> decimals) {
        this.records = records;
        this.header = header;
        this.shortRows = shortRows;
        this.columns = columns;
        this.decimals = decimals;
    }

    /**
     * Finds the separator and the header. All columns are text.
     *
     * @param expected tells the header from a title, by the columns that the caller needs. It is null for a file with no
     *     header, whose columns are then numbered from 1.
     */
    public static CsvTable open(
            TextFile file, @Nullable Predicate<Columns> expected, ShortRows shortRows, Consumer<String> warnings) {
        String sample = file.start(CsvHeader.SAMPLE_CHARACTERS);
        CsvHeader found = CsvHeader.find(sample, expected == null ? columns -> false : expected)
                .orElseThrow(() -> sample.contains("\"") ? CsvRecords.strayQuote(file.name(), 1) : empty(file.name()));
        CsvHeader header = expected == null ? found.asData() : found;
        return checked(file.name(), new FileRecords(file, header), header, shortRows, warnings);
    }

    /** The same for the sheet of a workbook. */
    public static CsvTable open(SheetRecords sheet, @Nullable Predicate<Columns> expected, Consumer<String> warnings) {
        CsvHeader found = CsvHeader.of(
                        sheet.first(CsvHeader.SAMPLE_RECORDS),
                        Dialect.of(',', ""),
                        expected == null ? columns -> false : expected)
                .orElseThrow(() -> empty(sheet.name()));
        return checked(sheet.name(), sheet, expected == null ? found.asData() : found, ShortRows.ARE_PADDED, warnings);
    }

    public static CsvTable open(JsonRecords json) {
        return checked(
                json.name(),
                json,
                CsvHeader.absent(json.keys(), Dialect.of(',', "")),
                ShortRows.ARE_PADDED,
                warning -> {});
    }

    /** A table with the one column text, and a row for each line that is not empty. Commas and quote marks are text. */
    public static CsvTable ofLines(TextFile file) {
        CsvHeader header = CsvHeader.absent(List.of("text"), Dialect.LINES);
        return checked(file.name(), new FileRecords(file, header), header, ShortRows.ARE_PADDED, warning -> {});
    }

    public static boolean hasHeader(TextFile file, Predicate<Columns> expected) {
        return CsvHeader.find(file.start(CsvHeader.SAMPLE_CHARACTERS), expected)
                .filter(CsvHeader::expected)
                .isPresent();
    }

    private static InputException empty(String file) {
        return new InputException(file + " is empty. It needs a header that names its columns.");
    }

    private static CsvTable checked(
            String file, Records records, CsvHeader header, ShortRows shortRows, Consumer<String> warnings) {
        if (header.columns().size() == 0) {
            throw empty(file);
        }
        Set<String> names = new HashSet<>();
        for (String name : header.columns().names()) {
            if (!name.isEmpty() && !names.add(name)) {
                throw new InputException(records.place(header.line()) + ": two columns are called \"" + name
                        + "\". Rename one of them.");
            }
        }
        if (header.titles() > 0) {
            warnings.accept(file + ": line " + header.line() + " is read as the header, and "
                    + Counted.of(header.titles(), "line above it is", "lines above it are") + " left out.");
        }
        return new CsvTable(records, header, shortRows, header.columns(), List.of());
    }

    /**
     * The same table with its numeric columns found, which takes one pass. A column is numeric unless most of its
     * values are not numbers, so that one mistyped cell is an error and does not drop its column from a result.
     */
    public CsvTable withNumbers() {
        List<Decimals> seen =
                Stream.generate(Decimals::new).limit(columns.size()).toList();
        if (!(records instanceof FileRecords)) {
            // These formats store numbers with a decimal point, so 1.234 is in no doubt.
            seen.forEach(column -> column.observe("0.5"));
        }
        long[] surplus = new long[columns.size()];
        read(row -> {
            for (int column = 0; column < surplus.length; column++) {
                String cell = row.text(column);
                if (cell != null) {
                    surplus[column] += seen.get(column).observe(cell) ? 1 : Decimals.isMissing(cell) ? 0 : -1;
                }
            }
        });
        var wholeFile = new Decimals();
        wholeFile.fallBackOn(IntStream.range(0, surplus.length)
                .filter(column -> surplus[column] >= 0)
                .mapToObj(seen::get)
                .toList());
        List<Column> typed = new ArrayList<>();
        for (int column = 0; column < surplus.length; column++) {
            seen.get(column).fallBackOn(List.of(wholeFile));
            seen.get(column).separatedBy(header.dialect().separator());
            typed.add(surplus[column] >= 0 ? Column.number(columns.get(column).name()) : columns.get(column));
        }
        return new CsvTable(records, header, shortRows, new Columns(typed), seen);
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public void read(Consumer<Row> action) {
        long[] index = {0};
        var rows = new DataRows(header, fields -> action.accept(checked(fields, index[0]++)));
        records.read(rows);
        rows.finish();
    }

    private Row checked(Fields fields, long index) {
        var row = new CsvRow(fields, index);
        boolean tooFew = fields.values.length < columns.size() && shortRows == ShortRows.ARE_REFUSED;
        if (tooFew || fields.width() > columns.size()) {
            throw new InputException(row.place() + ": the row has "
                    + Counted.of(tooFew ? fields.values.length : fields.width(), "cell", "cells")
                    + ", and the header has " + columns.size() + ". Give each row one cell for each column, and put"
                    + " quote marks around a cell that holds the separator or a line break.");
        }
        return row;
    }

    private final class CsvRow implements Row {
        private final Fields fields;
        private final long index;

        CsvRow(Fields fields, long index) {
            this.fields = fields;
            this.index = index;
        }

        @Override
        public String id() {
            return "Row" + index;
        }

        @Override
        public @Nullable String text(int column) {
            return column < fields.values.length ? fields.values[column] : null;
        }

        @Override
        public double number(int column) {
            String cell = text(column);
            return cell == null
                    ? Double.NaN
                    : decimals.get(column).parse(cell, this, columns.get(column).name());
        }

        @Override
        public String place() {
            return records.place(fields.line);
        }
    }
}
