package org.lexitally.nodes.bridge;

import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.streamable.RowInput;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/** A node's input as the engine reads it: a whole table, a stream, or only columns where the node before has not run. */
public final class NodeTable implements Table {
    /** The last thing that was made of each table. It goes with its table, or when memory is short. */
    private static final Map<BufferedDataTable, SoftReference<Object>> MADE =
            Collections.synchronizedMap(new WeakHashMap<>());

    private final DataTableSpec spec;
    final @Nullable BufferedDataTable whole;
    private final @Nullable RowStream stream;
    private final Consumer<KnimeRow> observer;
    private final Progress progress;

    private NodeTable(
            DataTableSpec spec,
            @Nullable BufferedDataTable whole,
            @Nullable RowStream stream,
            Consumer<KnimeRow> observer,
            Progress progress) {
        this.spec = spec;
        this.whole = whole;
        this.stream = stream;
        this.observer = observer;
        this.progress = progress;
    }

    public static NodeTable of(BufferedDataTable table) {
        return new NodeTable(table.getDataTableSpec(), table, null, row -> {}, Progress.NONE);
    }

    static NodeTable of(RowInput stream) {
        return new NodeTable(stream.getDataTableSpec(), null, new RowStream(stream), row -> {}, Progress.NONE);
    }

    static NodeTable of(DataTableSpec spec) {
        return new NodeTable(spec, null, null, row -> {}, Progress.NONE);
    }

    /** The same table, whose reading shows each row to the observer first, and then reports its progress. */
    NodeTable reportingTo(Consumer<KnimeRow> newObserver, Progress newProgress) {
        return new NodeTable(spec, whole, stream, newObserver, newProgress);
    }

    DataTableSpec spec() {
        return spec;
    }

    /** The number of rows that are at hand. */
    long size() {
        return whole == null ? 0 : whole.size();
    }

    @Override
    public Columns columns() {
        return Cells.columns(spec);
    }

    @Override
    public <T> T made(Class<T> type, Supplier<T> maker) {
        if (whole == null || whole.size() > PlanningContext.MOST_ROWS_TO_PREVIEW) {
            return maker.get();
        }
        SoftReference<Object> kept = MADE.get(whole);
        Object known = kept == null ? null : kept.get();
        if (known != null && type.isInstance(known)) {
            return type.cast(known);
        }
        T made = maker.get();
        MADE.put(whole, new SoftReference<>(made));
        return made;
    }

    @Override
    public List<Row> first(int count) {
        return stream == null ? Table.super.first(count) : stream.first(count);
    }

    @Override
    public void read(Consumer<Row> action) {
        if (whole != null) {
            read(whole, action);
        } else if (stream != null) {
            stream.read(row -> hand(row, action, 0));
        }
    }

    private void read(BufferedDataTable table, Consumer<Row> action) {
        long size = table.size();
        long step = size / 200 + 1;
        long done = 0;
        try (var rows = new ReadAhead(table)) {
            for (List<KnimeRow> batch = rows.next(); !batch.isEmpty(); batch = rows.next()) {
                for (KnimeRow row : batch) {
                    done++;
                    hand(row, action, (double) (done - done % step) / size);
                }
            }
        }
    }

    private void hand(KnimeRow row, Consumer<Row> action, double share) {
        observer.accept(row);
        action.accept(row);
        progress.reached(share);
    }
}
