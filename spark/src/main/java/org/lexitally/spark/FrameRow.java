package org.lexitally.spark;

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
 * @param source what an error calls the rows, such as {@code Partition 3}
 * @param position its number among them, from 1
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record FrameRow(InternalRow cells, DataType[] types, String source, long position) implements Row {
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
        return types[column] instanceof StringType
                ? cells.getUTF8String(column).toString()
                : CatalystTypeConverters.convertToScala(get(column), types[column]).toString();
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
        return source + ", row " + position;
    }
}
