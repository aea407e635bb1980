package org.lexitally.nodes.bridge;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataValue;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.IntValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.RowKeyValue;
import org.knime.core.data.StringValue;
import org.knime.core.data.container.BlobSupportDataRow;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.v2.RowRead;
import org.lexitally.engine.api.Cancel;

/**
 * Shows an output's rows to KNIME, one after another. The columnar back end takes their values, and the default one
 * their cells. KNIME's own RowBuffer would copy each value once more, and make a new cell even for each 0.
 */
final class OutgoingRow implements RowRead {
    /** Each reads its column of the current row. */
    private final DataValue[] values;

    /** Each column's last string. Rows in a run often repeat it, and can then share its cell. */
    private final @Nullable StringCell[] lastStrings;

    private final Writing writing = new Writing();
    private PackedRow row;

    OutgoingRow(PackedRow.Kind[] kinds) {
        row = new PackedRow(kinds, RowKey.createRowKey(0L));
        values = IntStream.range(0, kinds.length)
                .mapToObj(column -> value(column, kinds[column]))
                .toArray(DataValue[]::new);
        lastStrings = new StringCell[kinds.length];
    }

    private DataValue value(int column, PackedRow.Kind kind) {
        return switch (kind) {
            case DOUBLE -> (DoubleValue) () -> row.numbers[column];
            case INT -> (IntValue) () -> (int) row.numbers[column];
            case STRING, OTHER -> (StringValue) () -> (String) Objects.requireNonNull(row.objects[column]);
        };
    }

    OutgoingRow show(PackedRow next) {
        row = next;
        return this;
    }

    /** Shows these rows to what stores them, on this thread. */
    void showEach(List<PackedRow> rows, Consumer<RowRead> store) {
        writing.thread = Thread.currentThread();
        try {
            rows.forEach(next -> store.accept(show(next)));
        } finally {
            writing.thread = null;
        }
    }

    @Override
    public int getNumColumns() {
        return values.length;
    }

    @Override
    public RowKeyValue getRowKey() {
        return row.key;
    }

    @Override
    public boolean isMissing(int column) {
        return row.isMissing(column);
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // KNIME asks for the column's own type.
    public <D extends DataValue> D getValue(int column) {
        return (D) (row.objects[column] instanceof DataCell cell ? cell : values[column]);
    }

    @Override
    public DataCell getAsDataCell(int column) {
        if (row.objects[column] instanceof String string) {
            StringCell cell = lastStrings[column];
            if (cell == null || !cell.getStringValue().equals(string)) {
                cell = new StringCell(string);
                lastStrings[column] = cell;
            }
            return cell;
        }
        return row.cell(column);
    }

    @Override
    public DataRow materializeDataRow() {
        var cells = new DataCell[values.length];
        for (int column = 0; column < cells.length; column++) {
            cells[column] = getAsDataCell(column);
        }
        return new StoredRow(row.key, cells, writing);
    }

    /** The thread that is storing rows of an output, if any is. */
    private static final class Writing {
        private volatile @Nullable Thread thread;
    }

    /**
     * The kind of row that the default back end holds, so that it need not copy it. When the heap is full, that back end
     * has the writing thread store all rows so far, which can take many seconds. It looks for no cancel meanwhile, but
     * it asks each row for its key.
     */
    private static final class StoredRow extends BlobSupportDataRow {
        private final Writing writing;

        StoredRow(RowKey key, DataCell[] cells, Writing writing) {
            super(key, cells);
            this.writing = writing;
        }

        @Override
        public RowKey getKey() {
            if (Thread.currentThread().equals(writing.thread)) {
                Cancel.check();
            }
            return super.getKey();
        }
    }
}
