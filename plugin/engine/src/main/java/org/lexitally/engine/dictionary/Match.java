package org.lexitally.engine.dictionary;

import java.util.Locale;

/** What an entry is compared with. */
public enum Match {
    /** The text's words. */
    WORD,
    /** The stems of the text's words, in the text's language. The entry is a stem already. */
    STEM,
    /** Nothing. The row has no entry, and says that its language has no such class of words, so the score is missing. */
    ABSENT;

    /** As the dictionary table has it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
