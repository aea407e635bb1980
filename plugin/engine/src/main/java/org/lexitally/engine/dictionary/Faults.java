package org.lexitally.engine.dictionary;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.table.InputException;

/** Collects a dictionary's broken lines, so that the user can mend several before the next try. */
public final class Faults {
    private static final int MOST_SHOWN = 10;

    private final List<String> shown = new ArrayList<>();
    private int count;

    public void add(String place, String fault) {
        if (count++ < MOST_SHOWN) {
            shown.add(place + ": " + fault);
        }
    }

    public void refuseIfAny() {
        if (count > 0) {
            String more = count > MOST_SHOWN ? "\nThere are " + count + " such faults in all." : "";
            throw new InputException(String.join("\n", shown) + more);
        }
    }
}
