package org.lexitally.engine.dictionary;

/** What an entry is compared with. */
public enum Match {
    /** The text's words. */
    WORD,
    /** The stems of the text's words, in the text's language. The entry is a stem already. */
    STEM;

    /** As the dictionary table has it. */
    @Override
    public String toString() {
        return this == WORD ? "word" : "stem";
    }
}
