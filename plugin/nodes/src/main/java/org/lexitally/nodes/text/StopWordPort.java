package org.lexitally.nodes.text;

import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.node.impl.description.PortDescription;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.text.StopWords;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.OldDescription;

/** The optional input with a user's stop words, and the words that dialogs have for the built-in ones. */
public final class StopWordPort {
    public static final String DROP_BUILT_IN = "Drop the built-in stop words";

    public static final String LISTS =
            "There are lists for 36 languages, but not for Chinese or Japanese. The English one is Snowball's, with 174 words such as <i>I</i>, <i>the</i> and <i>not</i>. The words of a table at the Stop words port are dropped either way.";

    private StopWordPort() {}

    public static PortDescription description() {
        return OldDescription.port(
                "Stop words",
                "Optional. Words to drop, in a column named Word or in the only string column. With a Language column, each is dropped only in its language.");
    }

    public static Description.Port port() {
        return Description.port(
                "Stop words",
                "Optional. Words to drop, in a column named Word or in the only string column. With a Language column, each is dropped only in its language.");
    }

    /** Checks the columns of the table, which are null where the port is not connected. */
    public static void check(@Nullable DataTableSpec table) {
        if (table != null) {
            StopWords.wordColumn(Cells.columns(table));
        }
    }

    public static @Nullable Table read(@Nullable BufferedDataTable table, Execution execution) {
        return table == null ? null : execution.read(table, 0);
    }

    public static StopWords words(boolean builtIn, @Nullable Table table) {
        return (builtIn ? StopWords.BUILT_IN : StopWords.NONE)
                .plus(table == null ? StopWords.NONE : StopWords.read(table));
    }
}
