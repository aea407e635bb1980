package org.lexitally.engine.ops.compare.separability;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;

/** A run of the operation with the node's defaults, whose results are read by column name. */
record Judged(Run.Result result) {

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
        return of(table, grid, Settings.DEFAULTS);
    }

    /** With a grid, it also draws the plot. */
    static Judged of(Table table, @Nullable Table grid, Settings settings) {
        Run run = Run.of(Separability.OPERATION)
                .with(Separability.PREDICTIONS, table)
                .with(settings);
        return new Judged(
                grid == null
                        ? run.execute()
                        : run.with(Separability.GRID, grid)
                                .execute(Separability.LANGUAGES, Separability.PAIRS, Separability.PLOT));
    }

    List<String> warnings() {
        return result.warnings();
    }

    private MemoryTable with(String column) {
        return result.table(
                Verdicts.pairLayout(0).columns().names().contains(column)
                        ? Separability.PAIRS
                        : Separability.LANGUAGES);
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
