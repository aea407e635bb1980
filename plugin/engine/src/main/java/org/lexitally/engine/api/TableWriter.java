package org.lexitally.engine.api;

import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the rows of one output. Any thread may build a row, and the run's own thread adds them in order. */
public abstract class TableWriter {
    /** For each column, the input's column that it copies, or -1. One more -1 follows the last. */
    private final int[] copied;

    /** For each column, how many from it on are not copied. */
    private final int[] stretch;

    protected TableWriter(Schema schema) {
        IntStream sources = schema.fields().stream()
                .mapToInt(field -> field.origin() == Schema.Origin.COPIED ? field.source() : -1);
        copied = IntStream.concat(sources, IntStream.of(-1)).toArray();
        stretch = new int[copied.length + 1];
        for (int column = copied.length - 1; column >= 0; column--) {
            stretch[column] = copied[column] >= 0 ? 0 : stretch[column + 1] + 1;
        }
    }

    /** Starts a row of an output that copies no column. */
    public final RowBuilder row() {
        return newRow();
    }

    /** Starts a row with the id of this row of the first input, and with its cells in the columns that are copied. */
    public final RowBuilder row(Row source) {
        RowBuilder row = newRow();
        row.source = source;
        return row;
    }

    /** Appends all rows of a table that has the output's columns. */
    public final void addAll(Table table) {
        Columns columns = table.columns();
        table.read(row -> row().cells(row, columns).add());
    }

    /** Writes a whole output and ends it. One from {@link Context#open} is ended by the run, and takes {@link #addAll}. */
    public final void writeAll(Table table) {
        addAll(table);
        close();
    }

    protected abstract RowBuilder newRow();

    /** Comes after the last row. */
    protected void close() {}

    /** One row. It takes a value for each column that is not copied, from left to right. */
    public abstract class RowBuilder {
        private @Nullable Row source;
        private @Nullable String id;
        private int column;

        /** Null is a missing value. */
        public final RowBuilder text(@Nullable String value) {
            setText(next(), value);
            return this;
        }

        /** NaN is a missing value. */
        public final RowBuilder number(double value) {
            setNumber(next(), value);
            return this;
        }

        public final RowBuilder numbers(double... values) {
            for (int from = 0; from < values.length; ) {
                int first = next();
                int count = Math.min(values.length - from, stretch[first]);
                setNumbers(first, values, from, from + count);
                column = first + count;
                from += count;
            }
            return this;
        }

        /** All cells of a row that has these columns. */
        public final RowBuilder cells(Row row, Columns columns) {
            for (int i = 0; i < columns.size(); i++) {
                if (columns.get(i).type().isNumeric()) {
                    number(row.number(i));
                } else {
                    text(row.text(i));
                }
            }
            return this;
        }

        /** Gives the row an id that no other row has. With neither an id nor a source, it is numbered. */
        public final RowBuilder id(String own) {
            id = own;
            return this;
        }

        /** Appends the row to the output. */
        public final void add() {
            if (next() != copied.length - 1) {
                throw new IllegalStateException("The row does not have one value for each column.");
            }
            append(id, source);
        }

        private int next() {
            while (copied[column] >= 0) {
                copy(column, Objects.requireNonNull(source), copied[column++]);
            }
            return column++;
        }

        protected abstract void setText(int index, @Nullable String value);

        protected abstract void setNumber(int index, double value);

        /** Sets the columns from this index on. A writer overrides it where it has a faster way. */
        protected void setNumbers(int index, double[] values, int from, int to) {
            for (int i = from; i < to; i++) {
                setNumber(index + i - from, values[i]);
            }
        }

        protected abstract void copy(int index, Row from, int fromIndex);

        protected abstract void append(@Nullable String ownId, @Nullable Row from);
    }
}
