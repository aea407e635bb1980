package org.lexitally.engine.api;

import org.jspecify.annotations.Nullable;

/** Writes an output into memory, or nowhere. */
final class MemoryWriter extends TableWriter {
    final MemoryTable table;
    private final boolean keeps;

    MemoryWriter(Schema schema, boolean keeps) {
        super(schema);
        table = new MemoryTable(schema.columns());
        this.keeps = keeps;
    }

    @Override
    protected RowBuilder newRow() {
        Columns columns = table.columns();
        @Nullable Object[] cells = new Object[columns.size()];
        return new RowBuilder() {
            @Override
            protected void setText(int index, @Nullable String value) {
                cells[index] = value;
            }

            @Override
            protected void setNumber(int index, double value) {
                boolean whole = columns.get(index).type() == ColumnType.INTEGER && !Double.isNaN(value);
                cells[index] = whole ? (Object) (long) value : (Object) value;
            }

            @Override
            protected void copy(int index, Row from, int fromIndex) {
                if (keeps && columns.get(index).type().isNumeric()) {
                    setNumber(index, from.number(fromIndex));
                } else if (keeps) {
                    setText(index, from.text(fromIndex));
                }
            }

            @Override
            protected void append(@Nullable String ownId, @Nullable Row from) {
                if (keeps) {
                    table.addAs(ownId == null && from != null ? from.id() : ownId, cells);
                }
            }
        };
    }
}
