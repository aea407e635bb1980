package org.lexitally.engine.ops.compare.separability;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;

/** A run of the operation with the node's defaults, whose results are read by column name. */
record Judged(Separability.Result result, List<String> warnings) {

    /** An empty table of the true language and a predictor's column for each of these. */
    static MemoryTable predictions(String... languages) {
        return table(
                Stream.of(languages).map(name -> "P (language=" + name + ")").toArray(String[]::new));
    }

    /** An empty table of the true language and these numeric columns. */
    static MemoryTable table(String... numbers) {
        return new MemoryTable(Columns.of(Column.text("language"))
                .plus(new Columns(Stream.of(numbers).map(Column::number).toList())));
    }

    static Judged of(Table table) {
        return of(table, null);
    }

    static Judged of(Table table, @Nullable Table grid) {
        Columns columns = table.columns();
        return of(
                table,
                grid,
                new Separability.Options(
                        Separability.guessLanguage(columns).orElse(""),
                        List.of(),
                        Components.guess(columns).orElse(null),
                        Separability.THRESHOLD,
                        0.95));
    }

    static Judged of(Table table, @Nullable Table grid, Separability.Options options) {
        List<String> warnings = new ArrayList<>();
        var operation = new Separability(table.columns(), grid == null ? null : grid.columns(), options);
        return new Judged(operation.run(table, grid, warnings::add), warnings);
    }

    private MemoryTable with(String column) {
        return result.pairs().columns().names().contains(column) ? result.pairs() : result.languages();
    }

    double[] numbers(String column) {
        int index = with(column).columns().names().indexOf(column);
        return with(column).rows().stream()
                .mapToDouble(row -> row.number(index))
                .toArray();
    }

    List<String> texts(String column) {
        int index = with(column).columns().names().indexOf(column);
        return with(column).rows().stream().map(row -> row.trimmed(index)).toList();
    }
}
