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

/** A CSV file as a table, read anew on each pass. Empty rows are passed over, and an empty cell is missing. */
public final class CsvTable implements Table {
    private final TextFile file;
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

    private CsvTable(TextFile file, CsvHeader header, ShortRows shortRows, Columns columns, List<Decimals> decimals) {
        this.file = file;
        this.header = header;
        this.shortRows = shortRows;
        this.columns = columns;
        this.decimals = decimals;
    }

    /**
     * Finds the separator and the header. All columns are text.
     *
     * @param expected tells the header from a title, by the columns that the caller needs
     */
    public static CsvTable open(
            TextFile file, Predicate<Columns> expected, ShortRows shortRows, Consumer<String> warnings) {
        String sample = file.start(CsvHeader.SAMPLE_CHARACTERS);
        CsvHeader header = CsvHeader.find(sample, expected)
                .orElseThrow(() -> sample.contains("\"")
                        ? CsvRecords.strayQuote(file.name(), 1)
                        : new InputException(file.name() + " is empty. It needs a header that names its columns."));
        Set<String> names = new HashSet<>();
        for (String name : header.columns().names()) {
            if (!name.isEmpty() && !names.add(name)) {
                throw new InputException(file.name() + ", line " + header.line() + ": two columns are called \"" + name
                        + "\". Rename one of them.");
            }
        }
        if (header.titles() > 0) {
            warnings.accept(file.name() + ": line " + header.line() + " is read as the header, and "
                    + Counted.of(header.titles(), "line above it is", "lines above it are") + " left out.");
        }
        return new CsvTable(file, header, shortRows, header.columns(), List.of());
    }

    /**
     * The same table with its numeric columns found, which takes one pass. A column is numeric unless most of its
     * values are not numbers, so that one mistyped cell is an error and does not drop its column from a result.
     */
    public CsvTable withNumbers() {
        List<Decimals> seen =
                Stream.generate(Decimals::new).limit(columns.size()).toList();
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
        return new CsvTable(file, header, shortRows, new Columns(typed), seen);
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public void read(Consumer<Row> action) {
        long[] index = {0};
        var rows = new DataRows(header, fields -> action.accept(checked(fields, index[0]++)));
        new FileRecords(file, header).read(rows);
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
            return file.name() + ", line " + fields.line;
        }
    }
}
