package org.lexitally.engine.internal.csv;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.cells.Decimals;

/** Finds the header under the titles of a corpus or a dictionary. A row ends at its last filled cell. */
public final class HeaderRow {
    private static final int MOST_TITLES_OF_ANY_WIDTH = 3;

    private HeaderRow() {}

    /** The index of the fullest row that has the expected names, and only titles above it. */
    public static OptionalInt named(List<List<String>> rows, Predicate<List<String>> expected) {
        return possible(rows)
                .filter(i -> expected.test(rows.get(i)))
                .boxed()
                .max(Comparator.comparing(i -> namedColumns(rows.get(i))))
                .map(OptionalInt::of)
                .orElseGet(OptionalInt::empty);
    }

    /** The index of the first row with about as many cells as any, since R leaves one name out. */
    static int firstFull(List<List<String>> rows) {
        int most = rows.stream().mapToInt(HeaderRow::filled).max().orElse(0);
        return possible(rows)
                .filter(i -> filled(rows.get(i)) >= Math.max(2, most - 1))
                .filter(i -> rows.get(i).stream().noneMatch(Decimals::isNumber))
                .findFirst()
                .orElseGet(() -> possible(rows).findFirst().orElse(0));
    }

    /** A title has fewer cells than the header, or an empty row below it. So a data row never passes for a header. */
    private static IntStream possible(List<List<String>> rows) {
        int[] filled = rows.stream().mapToInt(HeaderRow::filled).toArray();
        return IntStream.range(0, filled.length)
                .filter(i -> filled[i] > 0)
                .filter(i -> (i > 0 && i <= MOST_TITLES_OF_ANY_WIDTH && filled[i - 1] == 0)
                        || IntStream.range(0, i).allMatch(above -> filled[above] < filled[i]));
    }

    /** R and pandas leave the column of row names without a name, and it counts all the same. */
    private static int namedColumns(List<String> row) {
        return row.get(0).isEmpty() && filled(row) == row.size() - 1 ? row.size() : filled(row);
    }

    private static int filled(List<String> row) {
        return (int) row.stream().filter(cell -> !cell.isEmpty()).count();
    }
}
