package org.lexitally.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import scala.collection.Iterator;

/** A DataFrame as the driver reads it: in order, one partition at a time. */
record FrameTable(Dataset<?> frame) implements Table {
    @Override
    public Columns columns() {
        return FrameColumns.of(frame.schema());
    }

    @Override
    public void read(Consumer<Row> action) {
        DataType[] types = FrameRow.types(frame.schema());
        Iterator<InternalRow> rows = frame.queryExecution().executedPlan().executeToIterator();
        for (long position = 1; rows.hasNext(); position++) {
            action.accept(new FrameRow(rows.next(), types, FrameRow.WHOLE, position));
        }
    }

    @Override
    public List<Row> first(int count) {
        DataType[] types = FrameRow.types(frame.schema());
        List<Row> rows = new ArrayList<>();
        for (InternalRow cells : frame.queryExecution().executedPlan().executeTake(count)) {
            rows.add(new FrameRow(cells, types, FrameRow.WHOLE, rows.size() + 1L));
        }
        return rows;
    }
}
