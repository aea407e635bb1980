package org.lexitally.engine.statistics;

import java.util.Collection;
import java.util.Locale;
import org.lexitally.engine.table.Suggestion;

/** Counts as warnings word them. */
final class Count {
    private Count() {}

    /** {@code 1 row}, {@code 1,753 rows}. */
    static String of(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** {@code 2 variables ("joy", "fear")}. */
    static String variables(Collection<String> names) {
        return of(names.size(), "variable") + " (" + Suggestion.list(names) + ")";
    }
}
