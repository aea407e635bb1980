package org.lexitally.spark;

import java.util.Objects;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecificInternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.TableWriter;

/** Writes rows in Spark's own form, with no object for a number. It uses the same cells for each row, so it is for one thread. */
final class FrameWriter extends TableWriter {
    final InternalRow cells;

    /** A row of the group that is being written. It has the cells of labels that are no strings. */
    @Nullable
    FrameRow group;

    private final Schema schema;
    private final DataType[] types;
    private final Consumer<InternalRow> done;

    FrameWriter(Schema schema, StructType fields, Consumer<InternalRow> done) {
        super(schema);
        this.schema = schema;
        cells = new SpecificInternalRow(fields);
        types = FrameRow.types(fields);
        this.done = done;
    }

    @Override
    protected RowBuilder newRow() {
        return new RowBuilder() {
            @Override
            protected void setText(int index, @Nullable String value) {
                if (value == null || types[index] instanceof StringType) {
                    cells.update(index, UTF8String.fromString(value));
                } else {
                    copy(
                            index,
                            Objects.requireNonNull(group),
                            schema.fields().get(index).source());
                }
            }

            @Override
            protected void setNumber(int index, double value) {
                if (Double.isNaN(value)) {
                    cells.setNullAt(index);
                } else if (types[index] instanceof DoubleType) {
                    cells.setDouble(index, value);
                } else if (types[index] instanceof IntegerType) {
                    cells.setInt(index, (int) value);
                } else {
                    cells.setLong(index, (long) value);
                }
            }

            @Override
            protected void copy(int index, Row from, int fromIndex) {
                cells.update(index, ((FrameRow) from).get(fromIndex));
            }

            @Override
            protected void append(@Nullable String ownId, @Nullable Row from) {
                done.accept(cells);
            }
        };
    }
}
