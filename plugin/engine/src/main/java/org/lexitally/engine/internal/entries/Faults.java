package org.lexitally.engine.internal.entries;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/** Collects a dictionary's broken lines, so that the user can mend several before the next try. */
public final class Faults {
    private static final int MOST_SHOWN = 10;
    private static final int LONGEST = 1000;

    private final List<String> shown = new ArrayList<>();
    private final Map<String, String> garbled = new LinkedHashMap<>();
    private int count;
    private int notAscii;

    /** Adds what makes this text unusable as an entry. */
    public void check(Row row, String entry) {
        if (entry.length() > LONGEST) {
            add(
                    row,
                    "the entry has " + entry.length() + " characters, and the limit is " + LONGEST
                            + ". Give each entry a line of its own.");
        } else if (entry.indexOf('\n') >= 0 || entry.indexOf('\r') >= 0) {
            add(
                    row,
                    "the entry that opens with \"" + entry.lines().findFirst().orElse("")
                            + "\" has a line break in it. Give each entry a row of its own.");
        }
        for (int i = 0; i < entry.length(); i++) {
            if (entry.charAt(i) >= 0x80) {
                if (entry.indexOf('\ufffd', i) >= 0) {
                    garbled.putIfAbsent(entry, row.place());
                } else {
                    notAscii++;
                }
                return;
            }
        }
    }

    /**
     * Ends the checks of entries. A file saved in a wrong encoding has all its accents garbled, and is refused. A few garbled entries among sound ones came from the lexicon's corpus, and get a warning.
     */
    public void close(Consumer<String> warnings) {
        if (20 * garbled.size() > notAscii) {
            garbled.forEach((entry, place) ->
                    add(place, "the entry \"" + entry + "\" was garbled by a wrong encoding. Type it again."));
        } else if (!garbled.isEmpty()) {
            warnings.accept("These entries were garbled by a wrong encoding, and match no word: "
                    + Suggestion.list(garbled.keySet()) + ".");
        }
        refuseIfAny();
    }

    /** For a row with no category, which is a fault if it has an entry. */
    public void noCategory(Row row, String entry) {
        if (!entry.isEmpty()) {
            add(row, "the entry \"" + entry + "\" has no category. Give it one, or remove the row.");
        }
    }

    public void add(Row row, String fault) {
        add(row.place(), fault);
    }

    public void add(String place, String fault) {
        if (count++ < MOST_SHOWN) {
            shown.add(place + ": " + fault);
        }
    }

    public void refuseIfAny() {
        refuseIfAny(null);
    }

    public void refuseIfAny(@Nullable Argument remedy) {
        if (count > 0) {
            String more = count > MOST_SHOWN ? "\nThere are " + count + " such faults in all." : "";
            throw new InputException(String.join("\n", shown) + more, remedy);
        }
    }

    public static void reportUnweighted(List<String> entries, Consumer<String> warnings) {
        if (!entries.isEmpty()) {
            warnings.accept("Among weighted entries, "
                    + Counted.of(entries.size(), "has no weight and counts", "have no weight and count") + " as 1: "
                    + Suggestion.list(entries) + ".");
        }
    }

    public static void reportLists(List<String> entries, Consumer<String> warnings) {
        if (!entries.isEmpty()) {
            warnings.accept(Counted.of(
                            entries.size(),
                            "entry looks like a list, and matches",
                            "entries look like lists, and match")
                    + " only as a whole phrase: " + Suggestion.list(entries)
                    + ". Dictionary Reader and Table to Dictionary can split lists.");
        }
    }
}
