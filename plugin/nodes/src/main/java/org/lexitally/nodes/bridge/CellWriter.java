package org.lexitally.nodes.bridge;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataType;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.StringCell;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.TableWriter;

/** Makes KNIME's rows of those that an operation writes. */
class CellWriter extends TableWriter {
    private final ColumnType[] types;

    /** How many columns at the start are left out, because the input is joined to the rest. */
    private final int skipped;

    /** For each column of labels whose source holds no strings, the source's cell for each label. */
    private final Map<Integer, Map<String, DataCell>> labels;

    /** Each column's last string. Rows in a run often repeat it, and can then share its cell. */
    private final @Nullable StringCell[] lastStrings;

    private final Consumer<DataRow> rows;
    private long count;

    CellWriter(Schema schema, int skipped, Map<Integer, Map<String, DataCell>> labels, Consumer<DataRow> rows) {
        super(schema);
        types = schema.columns().list().stream().map(Column::type).toArray(ColumnType[]::new);
        this.skipped = skipped;
        this.labels = labels;
        lastStrings = new StringCell[types.length];
        this.rows = rows;
    }

    private DataCell cell(int index, @Nullable String value) {
        Map<String, DataCell> known = labels.isEmpty() ? null : labels.get(index);
        if (value == null || known != null) {
            return known == null ? DataType.getMissingCell() : known.getOrDefault(value, DataType.getMissingCell());
        }
        StringCell cell = lastStrings[index];
        if (cell == null || !cell.getStringValue().equals(value)) {
            cell = new StringCell(value);
            lastStrings[index] = cell;
        }
        return cell;
    }

    @Override
    protected final RowBuilder newRow() {
        DataCell[] cells = new DataCell[types.length - skipped];
        return new RowBuilder() {
            @Override
            protected void setText(int index, @Nullable String value) {
                cells[index - skipped] = cell(index, value);
            }

            @Override
            protected void setNumber(int index, double value) {
                cells[index - skipped] = Cells.of(value, types[index]);
            }

            @Override
            protected void copy(int index, Row from, int fromIndex) {
                if (index >= skipped) {
                    cells[index - skipped] = KnimeRow.of(from).getCell(fromIndex);
                }
            }

            @Override
            protected void append(@Nullable String id, @Nullable Row from) {
                RowKey key = id != null
                        ? new RowKey(id)
                        : from != null ? KnimeRow.of(from).getKey() : RowKey.createRowKey(count);
                count++;
                rows.accept(Cells.row(key, cells));
            }
        };
    }
}
