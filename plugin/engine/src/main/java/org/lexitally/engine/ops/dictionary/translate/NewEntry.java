package org.lexitally.engine.ops.dictionary.translate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;

/**
 * A row of the new dictionary.
 *
 * @param source the source entry that it translates most often
 * @param confidence NaN where the corpus cannot tell
 * @param count how often the corpus has the words that it catches, or null where that is not counted
 * @param catches those words, with the commonest first
 */
record NewEntry(
        Entry entry,
        Entry source,
        double confidence,
        @Nullable Integer count,
        List<String> catches,
        WordUses.@Nullable Link example,
        Reason reason) {

    /** Where an entry comes from. */
    enum Reason {
        ALIGNED("aligned in the corpus"),
        TRANSLATED("from the table of translations"),
        COPIED("copied, as it is no word");

        private final String wording;

        Reason(String wording) {
            this.wording = wording;
        }

        @Override
        public String toString() {
            return wording;
        }
    }
}
