package org.lexitally.engine.dictionary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Suggestion;

/** Collects a dictionary's broken lines, so that the user can mend several before the next try. */
public final class Faults {
    private static final int MOST_SHOWN = 10;

    private final List<String> shown = new ArrayList<>();
    private final Map<String, String> garbled = new LinkedHashMap<>();
    private int count;
    private int notAscii;

    /** Adds what makes this text unusable as an entry. */
    public void check(Row row, String entry) {
        Entry.fault(entry).ifPresent(fault -> add(row.place(), fault));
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
}
