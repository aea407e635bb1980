package org.lexitally.nodes.text;

import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.node.impl.description.PortDescription;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.internal.negation.CueTable;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.OldDescription;

/** The optional input with a user's negators and other cues. */
public final class CuePort {
    public static final String LANGUAGES =
            "There are model-written cues for English, Dutch, Portuguese, Romanian, German, French and Spanish. A table at the Cues port replaces them, or adds a language.";

    private CuePort() {}

    public static PortDescription description() {
        return OldDescription.port(
                "Cues",
                "Optional. Negators and other cues, in a column named Cue, and maybe with Role, Language, Before, After and"
                        + " Factor. They replace the built-in cues of their languages. To edit those, start from the"
                        + " second output of Sentiment Scorer.");
    }

    public static Description.Port port() {
        return Description.port(
                "Cues",
                "Optional. Negators and other cues, in a column named Cue, and maybe with Role, Language, Before, After and"
                        + " Factor. They replace the built-in cues of their languages. To edit those, start from the"
                        + " second output of Sentiment Scorer.");
    }

    /** Checks the columns of the table, which are null where the port is not connected. */
    public static void check(@Nullable DataTableSpec table, boolean used, Argument setting) {
        if (table != null) {
            CueTable.check(Cells.columns(table));
            Cues.requireUse(used, setting);
        }
    }

    public static Cues read(@Nullable BufferedDataTable table, Execution execution) {
        return table == null ? Cues.BUILT_IN : Cues.read(execution.read(table, 0));
    }
}
