package org.lexitally.nodes.workbench;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.ops.score.matches.MatchFinder;
import org.lexitally.nodes.bridge.Cells;

/** Makes the rows of the table of matches. There are millions, so each takes over the cells that it shares with the last. */
final class MatchRows {
    private static final int SOURCE = 0;
    private static final int CATEGORY = 1;
    private static final int ENTRY = 2;
    private static final int BEFORE = 3;
    private static final int MATCH = 4;
    private static final int AFTER = 5;
    private static final int WEIGHT = 6;
    private static final int START = 7;
    private static final int END = 8;
    private static final int NEGATOR = 9;

    /** Those of the last row. */
    private final DataCell[] cells;

    private final Map<String, DataCell> categories = new HashMap<>();
    private MatchFinder.@Nullable Match last;
    private long rows;

    MatchRows(boolean withNegator) {
        cells = new DataCell[withNegator ? NEGATOR + 1 : NEGATOR];
    }

    void startText(String source) {
        cells[SOURCE] = Cells.of(source);
        last = null;
    }

    DataRow row(MatchFinder.Match match) {
        MatchFinder.Place place = match.place();
        if (last == null
                || last.place().start() != place.start()
                || last.place().end() != place.end()) {
            cells[BEFORE] = Cells.of(place.before());
            cells[MATCH] = Cells.of(place.written());
            cells[AFTER] = Cells.of(place.after());
            cells[START] = Cells.of(place.start(), ColumnType.INTEGER);
            cells[END] = Cells.of(place.end(), ColumnType.INTEGER);
        }
        if (last == null || !last.entry().equals(match.entry())) {
            cells[ENTRY] = Cells.of(match.entry());
        }
        if (last == null || last.weight() != match.weight()) {
            cells[WEIGHT] = Cells.of(match.weight(), ColumnType.NUMBER);
        }
        cells[CATEGORY] = categories.computeIfAbsent(match.category(), Cells::of);
        if (cells.length > NEGATOR) {
            cells[NEGATOR] = Cells.of(match.negator());
        }
        last = match;
        return Cells.row(RowKey.createRowKey(rows++), cells.clone());
    }
}
