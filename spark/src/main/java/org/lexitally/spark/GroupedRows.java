package org.lexitally.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.JoinedRow;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.DivisibleJob.GroupLabels;
import org.lexitally.engine.api.Row;

/**
 * The rows of one group after another. A group is scored in one place and in the DataFrame's order, since sums of weights
 * and detected languages depend on that. After its own cells a row has its partition, its position and its labels.
 */
final class GroupedRows implements Iterator<Row> {
    private static final int PLACE = 2;

    private final Iterator<InternalRow> rows;
    private final DataType[] types;
    private List<String> group = List.of();
    private @Nullable FrameRow next;
    private List<String> labelsOfNext = List.of();

    /** @param rows a partition of {@link #shuffle} */
    GroupedRows(Iterator<InternalRow> rows, DataType[] types) {
        this.rows = rows;
        this.types = types;
        advance();
    }

    /** @param columns how many labels a row has */
    static JavaRDD<InternalRow> shuffle(
            SparkSession session, JavaRDD<InternalRow> rows, DataType[] types, GroupLabels labels, int columns) {
        var fields = new StructType();
        for (DataType type : types) {
            fields = fields.add("cell" + fields.length(), type);
        }
        fields = fields.add("part", DataTypes.IntegerType).add("position", DataTypes.LongType);
        List<Column> group = new ArrayList<>();
        for (int i = 0; i < columns; i++) {
            fields = fields.add("label" + i, DataTypes.StringType);
            group.add(functions.col("label" + i));
        }
        Stream<Column> order =
                Stream.concat(group.stream(), Stream.of("part", "position").map(functions::col));
        return InternalRows.of(
                InternalRows.toFrame(session, rows.mapPartitionsWithIndex(labelling(types, labels), false), fields)
                        .repartition(group.toArray(Column[]::new))
                        .sortWithinPartitions(order.toArray(Column[]::new)));
    }

    private static Function2<Integer, Iterator<InternalRow>, Iterator<InternalRow>> labelling(
            DataType[] types, GroupLabels labels) {
        return (partition, rows) -> new Iterator<>() {
            private long position;

            @Override
            public boolean hasNext() {
                return rows.hasNext();
            }

            @Override
            public InternalRow next() {
                InternalRow cells = rows.next();
                List<Object> more = new ArrayList<>(List.of(partition, ++position));
                labels.of(new FrameRow(cells, types, partition, position))
                        .forEach(label -> more.add(UTF8String.fromString(label)));
                return new JoinedRow(cells, new GenericInternalRow(more.toArray()));
            }
        };
    }

    boolean hasGroup() {
        return next != null;
    }

    /** Goes on to the next group, and returns its labels. */
    List<String> nextGroup() {
        group = labelsOfNext;
        return group;
    }

    /** The row that {@link #next} will give. */
    FrameRow peek() {
        return Objects.requireNonNull(next);
    }

    /** Within the group. */
    @Override
    public boolean hasNext() {
        return next != null && labelsOfNext.equals(group);
    }

    @Override
    public Row next() {
        FrameRow row = peek();
        advance();
        return row;
    }

    private void advance() {
        next = null;
        if (rows.hasNext()) {
            // Spark would use the same cells for the row after it.
            InternalRow cells = rows.next().copy();
            next = new FrameRow(cells, types, cells.getInt(types.length), cells.getLong(types.length + 1));
            labelsOfNext = IntStream.range(types.length + PLACE, cells.numFields())
                    .mapToObj(label -> cells.getUTF8String(label).toString())
                    .toList();
        }
    }
}
