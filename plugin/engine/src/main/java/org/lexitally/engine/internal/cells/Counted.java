package org.lexitally.engine.internal.cells;

import java.util.Collection;
import java.util.Locale;

/** A count with its noun, for messages. */
public final class Counted {
    private Counted() {}

    /** {@code 1 row has} or {@code 3 rows have}, from the singular and the plural of what follows the number. */
    public static String of(long count, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
    }

    /** {@code 1 row} or {@code 1,753 rows}. */
    public static String of(long count, String noun) {
        return of(count, noun, noun + "s");
    }

    /** {@code 2 variables ("joy", "fear")}. */
    public static String listed(String noun, Collection<String> names) {
        return of(names.size(), noun) + " (" + Suggestion.list(names) + ")";
    }
}
