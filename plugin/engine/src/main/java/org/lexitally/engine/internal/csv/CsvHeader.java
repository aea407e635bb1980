package org.lexitally.engine.internal.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/**
 * A CSV file's separator and header, found from its first records.
 *
 * @param separator the one that was tried, which the dialect lacks where the header is a single cell
 * @param split the share of the later records that it splits, and at least half if it splits the first two
 * @param expected whether the header has the columns that the caller is looking for
 * @param regular how many of the first records have as many fields as the header
 * @param titles how many records that are not empty stand above the header
 * @param namesAreValues whether the rows hold the names too, as when raters A and B give the grades A and B
 * @param widest the most cells that one of the first records has
 */
public record CsvHeader(
        Dialect dialect,
        long line,
        Columns columns,
        char separator,
        double split,
        boolean expected,
        int regular,
        int titles,
        boolean namesAreValues,
        int widest) {
    static final int SAMPLE_CHARACTERS = 200_000;

    /** The first wins a tie. A comma comes last, since it also stands in numbers and lists. */
    private static final String SEPARATORS = "\t;|,";

    private static final double HALF = 0.5;
    static final int SAMPLE_RECORDS = 100;

    /** The most likely reading, or none for a file with no text in it. */
    static Optional<CsvHeader> find(String sample, Predicate<Columns> expected) {
        return SEPARATORS
                .chars()
                .mapToObj(separator -> under(Dialect.of((char) separator, sample), sample, expected))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(CsvHeader::expected)
                        .thenComparing(header -> header.expected ? header.columns.size() > 1 : header.split >= HALF)
                        .thenComparing(header -> !header.expected && header.split >= HALF && header.separator == '\t')
                        .thenComparing(header -> header.expected ? 0 : header.split)
                        .thenComparing(header -> header.dialect.separator() != Dialect.NO_SEPARATOR)
                        .thenComparing(CsvHeader::regular)
                        .thenComparing(header -> header.expected ? header.columns.size() : 0));
    }

    /** The separator of a table that may have no header, and rows of any length. A plain list has none. */
    public static Optional<Character> separator(String sample, Predicate<Columns> expected) {
        return find(sample, expected)
                .filter(header -> header.expected || header.split >= HALF)
                .map(CsvHeader::separator);
    }

    private static Optional<CsvHeader> under(Dialect dialect, String sample, Predicate<Columns> expected) {
        List<Fields> records = records(sample, dialect);
        if (sample.startsWith("\"") && lacksRowNames(records)) {
            records.set(0, records.get(0).afterEmptyField());
        }
        return of(records, dialect, expected);
    }

    /** For a table with these columns and no row that names them. */
    static CsvHeader absent(List<String> names, Dialect dialect) {
        return new CsvHeader(dialect, 0, columns(names), dialect.separator(), 1, false, 0, 0, true, names.size());
    }

    /** The same file, where no row is a header or a title. Its columns are numbered, or the only one is called text. */
    CsvHeader asData() {
        return absent(
                widest == 1
                        ? List.of("text")
                        : IntStream.rangeClosed(1, widest)
                                .mapToObj(String::valueOf)
                                .toList(),
                dialect);
    }

    static Optional<CsvHeader> of(List<Fields> records, Dialect dialect, Predicate<Columns> expected) {
        List<List<String>> rows = records.stream().map(Fields::trimmed).toList();
        List<List<String>> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
        if (filled.isEmpty()) {
            return Optional.empty();
        }
        OptionalInt named = HeaderRow.named(rows, names -> expected.test(columns(names)));
        int index = named.orElseGet(() -> HeaderRow.firstFull(rows));
        double split = Math.max(
                filled.stream().limit(2).allMatch(CsvHeader::isSplit) ? HALF : 0,
                filled.stream()
                        .skip(filled.size() / 2)
                        .mapToInt(row -> isSplit(row) ? 1 : 0)
                        .average()
                        .orElse(0));
        Fields header = records.get(index);
        int regular = (int) records.stream()
                .skip(index)
                .filter(fields -> fields.values.length == header.values.length)
                .count();
        int titles = (int) records.stream()
                .limit(index)
                .filter(fields -> fields.filled() > 0)
                .count();
        return Optional.of(new CsvHeader(
                header.values.length > 1 ? dialect : Dialect.of(Dialect.NO_SEPARATOR, ""),
                header.line,
                columns(header.trimmed()),
                dialect.separator(),
                split,
                named.isPresent(),
                regular,
                titles,
                namesAreValues(header.trimmed(), records.subList(index, records.size())),
                header.values.length > 1
                        ? rows.stream().mapToInt(List::size).max().orElse(0)
                        : 1));
    }

    /** A separator that cuts through quoted cells leaves a lone quote mark in the first piece. ;) is one cell. */
    private static boolean isSplit(List<String> row) {
        return row.size() > 1
                && String.join("", row).length() > 1
                && !row.get(0).matches("[^\"]*[\t;|,] ?\"[^\"]*");
    }

    private static boolean namesAreValues(List<String> names, List<Fields> rows) {
        Set<String> values = rows.stream()
                .map(Fields::trimmed)
                .filter(cells -> !cells.equals(names))
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        return names.stream().allMatch(name -> values.contains(name) || Decimals.isNumber(name));
    }

    /** R's write.table has no name above the numbers that it gives the rows. */
    private static boolean lacksRowNames(List<Fields> records) {
        return records.size() > 1
                && records.stream()
                        .skip(1)
                        .filter(row -> !row.isEmpty())
                        .allMatch(row -> row.values.length == records.get(0).values.length + 1
                                && String.valueOf(row.values[0]).matches("\\d+"));
    }

    private static List<Fields> records(String sample, Dialect dialect) {
        List<Fields> records = new ArrayList<>();
        Iterator<Fields> all =
                CsvRecords.of(new StringReader(sample), dialect, 0).iterator();
        try {
            while (records.size() < SAMPLE_RECORDS && all.hasNext()) {
                records.add(all.next());
            }
        } catch (CsvParseException e) {
            CsvRecords.rethrowError(e);
            // A wrong separator, or the end of the sample, leaves a quote open. The records before it still count.
            return records;
        }
        return records;
    }

    private static Columns columns(List<String> names) {
        return new Columns(names.stream().map(Column::text).toList());
    }
}
