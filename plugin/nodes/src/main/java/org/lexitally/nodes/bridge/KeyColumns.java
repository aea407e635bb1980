package org.lexitally.nodes.bridge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.node.BufferedDataTable;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.ratings.Labels;

/**
 * Gives the result columns that name an input's groups, raters or speakers the type that those have in the input, so
 * that the two can be joined. The engine knows them only as strings.
 */
public final class KeyColumns {
    private final List<DataColumnSpec> input;
    private final Columns columns;

    /** The index of the input's column for each result column whose source holds no strings. */
    private final Map<String, Integer> sources = new HashMap<>();

    private final Map<Integer, Map<String, DataCell>> cellsByLabel = new HashMap<>();

    public KeyColumns(DataTableSpec input) {
        this.input = input.stream().toList();
        columns = Cells.columns(input);
    }

    /** Says that these result columns hold values of the input's column {@code source}, unless that is null. */
    public KeyColumns from(@Nullable String source, String... results) {
        OptionalInt column = source == null ? OptionalInt.empty() : columns.find(source);
        if (column.isPresent() && columns.get(column.getAsInt()).type() != ColumnType.TEXT) {
            Stream.of(results).forEach(result -> sources.put(result, column.getAsInt()));
        }
        return this;
    }

    public DataTableSpec spec(Columns result) {
        return new DataTableSpec(result.list().stream()
                .map(column -> {
                    Integer source = sources.get(column.name());
                    return source == null
                            ? Cells.spec(column)
                            : new DataColumnSpecCreator(
                                            column.name(), input.get(source).getType())
                                    .createSpec();
                })
                .toArray(DataColumnSpec[]::new));
    }

    /** Like {@link Execution#write(Table)}. The first call reads the input again, if a key holds no strings. */
    public BufferedDataTable write(Table result, BufferedDataTable table, Execution execution) {
        if (cellsByLabel.isEmpty() && !sources.isEmpty()) {
            sources.values().forEach(source -> cellsByLabel.put(source, new HashMap<>()));
            execution
                    .read(table, 0)
                    .read(row -> cellsByLabel.forEach((source, cells) -> cells.putIfAbsent(
                            Labels.read(row, source), KnimeRow.of(row).getCell(source))));
        }
        Columns resultColumns = result.columns();
        List<String> names = resultColumns.names();
        return execution.write(result, spec(resultColumns), row -> {
            DataCell[] cells = Cells.of(row, resultColumns);
            sources.forEach((name, source) -> {
                int column = names.indexOf(name);
                if (column >= 0) {
                    cells[column] = Objects.requireNonNull(cellsByLabel.get(source))
                            .getOrDefault(row.text(column), DataType.getMissingCell());
                }
            });
            return cells;
        });
    }
}
