package org.lexitally.nodes.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataRow;
import org.knime.core.node.streamable.RowInput;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Row;

/** Rows from the streaming executor. They can be read once, and the first ones looked at before that. */
final class RowStream {
    private final RowInput input;
    private final List<KnimeRow> first = new ArrayList<>();
    private boolean used;

    RowStream(RowInput input) {
        this.input = input;
    }

    List<Row> first(int count) {
        requireUnused();
        for (KnimeRow row; first.size() < count && (row = next()) != null; ) {
            first.add(row);
        }
        return List.copyOf(first.subList(0, Math.min(count, first.size())));
    }

    void read(Consumer<KnimeRow> action) {
        requireUnused();
        used = true;
        first.forEach(action);
        for (KnimeRow row = next(); row != null; row = next()) {
            action.accept(row);
        }
    }

    private void requireUnused() {
        if (used) {
            throw new IllegalStateException("A stream can be read only once.");
        }
    }

    private @Nullable KnimeRow next() {
        try {
            DataRow row = input.poll();
            return row == null ? null : new KnimeRow.OfCells(row);
        } catch (InterruptedException e) {
            throw Cancel.interrupted();
        }
    }
}
