package org.lexitally.nodes.bridge;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Schema;

/**
 * The engine knows labels, such as groups, only as strings. Where the first input has them in another type, this notes
 * their cells while it is read, so that an output can have the same.
 */
final class LabelCells {
    private final Map<Integer, Map<String, DataCell>> bySource = new ConcurrentHashMap<>();

    void lookFor(Schema.Field field, Columns input) {
        if (input.get(field.source()).type() != ColumnType.TEXT) {
            bySource.putIfAbsent(field.source(), new ConcurrentHashMap<>());
        }
    }

    void see(KnimeRow row) {
        if (!bySource.isEmpty()) {
            bySource.forEach((source, cells) -> cells.computeIfAbsent(row.trimmed(source), label -> row.cell(source)));
        }
    }

    /** It goes on growing while the input is read. Null for a column that needs no such cells. */
    @Nullable
    Map<String, DataCell> of(Schema.Field field) {
        return field.origin() == Schema.Origin.LABELS ? bySource.get(field.source()) : null;
    }
}
