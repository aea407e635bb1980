package org.lexitally.engine.ops.compare.equivalence;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;

/** A row of another operation's table, read by the names of its columns. A row that is absent has only missing cells. */
record ResultRow(Columns columns, @Nullable Row row) {
    static final ResultRow ABSENT = new ResultRow(Columns.of(), null);

    static List<ResultRow> of(MemoryTable table) {
        return table.rows().stream()
                .map(row -> new ResultRow(table.columns(), row))
                .toList();
    }

    double number(String column) {
        return row == null ? Double.NaN : row.number(columns.find(column).orElseThrow());
    }

    @Nullable
    String text(String column) {
        return row == null ? null : row.text(columns.find(column).orElseThrow());
    }

    /** The row's {@code Note} and these further ones, or null where there are none. */
    @Nullable
    String noteWith(String... others) {
        String all = Stream.concat(Stream.ofNullable(text("Note")), Stream.of(others))
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining(" "));
        return all.isEmpty() ? null : all;
    }
}
