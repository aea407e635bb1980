package org.lexitally.engine.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.file.CsvRecords.Fields;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Decimals;

/**
 * A CSV file's separator and header, found from its first records.
 *
 * @param expected whether the header has the columns that the caller is looking for
 * @param regular how many of the first records have as many fields as the header
 * @param titles how many records that are not empty stand above the header
 * @param namesAreValues whether the rows hold the names too, as when raters A and B give the grades A and B
 */
record CsvHeader(
        Dialect dialect,
        long line,
        Columns columns,
        boolean expected,
        int regular,
        int titles,
        boolean namesAreValues) {
    static final int SAMPLE_CHARACTERS = 200_000;

    private static final String SEPARATORS = ",;\t|";
    private static final int SAMPLE_RECORDS = 100;

    /** The most likely reading, or none for a file with no text in it. */
    static Optional<CsvHeader> find(String sample, Predicate<Columns> expected) {
        return SEPARATORS
                .chars()
                .mapToObj(separator -> under(Dialect.of((char) separator, sample), sample, expected))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(CsvHeader::expected)
                        .thenComparing(header -> header.dialect.separator() != Dialect.NO_SEPARATOR)
                        .thenComparing(CsvHeader::regular)
                        .thenComparing(header -> header.columns.size()));
    }

    private static Optional<CsvHeader> under(Dialect dialect, String sample, Predicate<Columns> expected) {
        List<Fields> records = records(sample, dialect);
        if (sample.startsWith("\"") && lacksRowNames(records)) {
            records.set(0, records.get(0).afterEmptyField());
        }
        int[] possible = IntStream.range(0, records.size())
                .filter(i -> records.get(i).filled() > 0 && hasOnlyTitlesAbove(records, i))
                .toArray();
        if (possible.length == 0) {
            return Optional.empty();
        }
        Optional<Integer> named = IntStream.of(possible)
                .filter(i -> expected.test(columns(records.get(i))))
                .boxed()
                .max(Comparator.comparing(i -> namedColumns(records.get(i))));
        int index = named.orElseGet(() -> firstFullRecord(records, possible));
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
                header.values.length > 1 ? dialect : Dialect.of(Dialect.NO_SEPARATOR, sample),
                header.line,
                columns(header),
                named.isPresent(),
                regular,
                titles,
                namesAreValues(header.trimmed(), records.subList(index, records.size()))));
    }

    /** R and pandas leave the column of row names without a name, and it counts all the same. */
    private static int namedColumns(Fields header) {
        boolean rowNames = header.values[0] == null && header.filled() == header.values.length - 1;
        return header.filled() + (rowNames ? 1 : 0);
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

    /** A title has fewer cells than the header, or an empty row below it. So a data row never passes for a header. */
    private static boolean hasOnlyTitlesAbove(List<Fields> records, int header) {
        int filled = records.get(header).filled();
        return (header > 0 && header <= 3 && records.get(header - 1).filled() == 0)
                || records.stream().limit(header).allMatch(fields -> fields.filled() < filled);
    }

    /** The first record with about as many cells as any, since R leaves one name out. */
    private static int firstFullRecord(List<Fields> records, int[] possible) {
        int most = records.stream().mapToInt(Fields::filled).max().orElse(0);
        return IntStream.of(possible)
                .filter(i -> records.get(i).filled() >= Math.max(2, most - 1))
                .filter(i -> columns(records.get(i)).names().stream().noneMatch(Decimals::isNumber))
                .findFirst()
                .orElse(possible[0]);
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

    private static Columns columns(Fields header) {
        return new Columns(header.trimmed().stream().map(Column::text).toList());
    }
}
