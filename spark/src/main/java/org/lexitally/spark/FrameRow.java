package org.lexitally.spark;

import java.util.HexFormat;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Row;

/**
 * A row in Spark's own form, as the engine reads it. A cell is converted only when it is asked for.
 *
 * @param partition its number, or {@link #WHOLE}
 * @param position the row's number in it, from 1
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record FrameRow(InternalRow cells, DataType[] types, int partition, long position) implements Row {
    /** Stands for a whole DataFrame. */
    static final int WHOLE = -1;

    static DataType[] types(StructType fields) {
        return Stream.of(fields.fields()).map(StructField::dataType).toArray(DataType[]::new);
    }

    /** The cell in Spark's own form. */
    @Nullable
    Object get(int column) {
        return cells.isNullAt(column) ? null : cells.get(column, types[column]);
    }

    @Override
    public @Nullable String text(int column) {
        if (cells.isNullAt(column) || (types[column] instanceof NumericType && Double.isNaN(number(column)))) {
            return null;
        }
        if (types[column] instanceof StringType) {
            return cells.getUTF8String(column).toString();
        }
        Object cell = CatalystTypeConverters.convertToScala(get(column), types[column]);
        return cell instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : cell.toString();
    }

    @Override
    public double number(int column) {
        if (types[column] instanceof DoubleType) {
            return cells.isNullAt(column) ? Double.NaN : cells.getDouble(column);
        }
        Object cell = get(column);
        if (cell instanceof Decimal decimal) {
            return decimal.toDouble();
        }
        return cell instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    @Override
    public String place() {
        return (partition == WHOLE ? "The DataFrame" : "Partition " + partition) + ", row " + position;
    }
}
