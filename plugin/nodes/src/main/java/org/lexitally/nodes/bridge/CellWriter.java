package org.lexitally.nodes.bridge;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.TableWriter;

/** Hands KNIME the rows that an operation writes. */
final class CellWriter extends TableWriter {
    private static final RowKey NO_KEY = new RowKey("");

    private final PackedRow.Kind[] kinds;

    /** For each column of the output, its place among those that are written, or -1. */
    private final int[] places;

    /** For each column of the output, the cell for each of its labels, or null where a string is all that it needs. */
    private final List<@Nullable Map<String, DataCell>> labels;

    private final Consumer<PackedRow> rows;
    private long count;

    /** The spec has only the columns that are written. */
    CellWriter(
            Schema schema,
            Predicate<Schema.Field> isWritten,
            DataTableSpec spec,
            LabelCells labelCells,
            Consumer<PackedRow> rows) {
        super(schema);
        kinds = PackedRow.Kind.of(spec);
        places = new int[schema.fields().size()];
        for (int column = 0, place = 0; column < places.length; column++) {
            places[column] = isWritten.test(schema.fields().get(column)) ? place++ : -1;
        }
        labels = schema.fields().stream().map(labelCells::of).toList();
        this.rows = rows;
    }

    @Override
    protected RowBuilder newRow() {
        var row = new PackedRow(kinds, NO_KEY);
        return new RowBuilder() {
            @Override
            protected void setText(int index, @Nullable String value) {
                Map<String, DataCell> known = labels.get(index);
                row.objects[places[index]] = known == null || value == null ? value : known.get(value);
                row.numbers[places[index]] = Double.NaN;
            }

            @Override
            protected void setNumber(int index, double value) {
                // Adding 0 makes 0 of -0.
                row.numbers[places[index]] = value + 0.0;
            }

            @Override
            protected void setNumbers(int index, double[] values, int from, int to) {
                for (int i = from, place = places[index]; i < to; i++) {
                    row.numbers[place++] = values[i] + 0.0;
                }
            }

            @Override
            protected void copy(int index, Row from, int fromIndex) {
                if (places[index] >= 0) {
                    row.copy(places[index], (KnimeRow) from, fromIndex);
                }
            }

            @Override
            protected void append(@Nullable String id, @Nullable Row from) {
                row.key = id != null
                        ? new RowKey(id)
                        : from != null ? ((KnimeRow) from).key() : RowKey.createRowKey(count);
                count++;
                rows.accept(row);
            }
        };
    }
}
