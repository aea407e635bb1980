package org.lexitally.engine.internal.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Replaces stretches of a text from left to right, and maps offsets in the result back to the source. */
final class OffsetMap {
    private static final int PLACE = 0;
    private static final int START_SHIFT = 1;
    private static final int END_SHIFT = 2;
    private static final int FIELDS = 3;

    /**
     * For each edit, the place after it in the result, and how much further on that was in the source. There are two
     * shifts, since a removed stretch belongs neither to the word that ends here nor to the one that starts here.
     */
    private int[] fields = new int[FIELDS * 16];

    private int count;
    private int read;
    private @Nullable StringBuilder edited;

    void clear() {
        count = 0;
        read = 0;
    }

    void replace(String source, int from, int to, String replacement) {
        if (count == 0 || edited == null) {
            edited = new StringBuilder(source.length());
        }
        int place = edited.append(source, read, from).append(replacement).length();
        read = to;
        if (count == 0 || fields[FIELDS * (count - 1) + PLACE] < place) {
            if (FIELDS * count == fields.length) {
                fields = Arrays.copyOf(fields, 2 * fields.length);
            }
            fields[FIELDS * count + PLACE] = place;
            fields[FIELDS * count++ + END_SHIFT] = (replacement.isEmpty() ? from : to) - place;
        }
        fields[FIELDS * (count - 1) + START_SHIFT] = to - place;
    }

    /** The text with its edits, to be taken once after the last. */
    String result(String source) {
        if (count == 0 || edited == null) {
            return source;
        }
        String result = edited.append(source, read, source.length()).toString();
        edited = null;
        return result;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Where in the source a token starts, or with {@code end} where it ends. */
    int inSource(int place, boolean end) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (fields[FIELDS * middle + PLACE] <= place) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        int last = FIELDS * (low - 1);
        return low == 0
                ? place
                : place + fields[last + (end && fields[last + PLACE] == place ? END_SHIFT : START_SHIFT)];
    }
}
