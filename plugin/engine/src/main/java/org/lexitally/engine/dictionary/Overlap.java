package org.lexitally.engine.dictionary;

/** Which entries compete when several match the same words. Of those that compete, only one counts. */
public enum Overlap {
    /** One wins in the whole dictionary, as in LIWC. */
    DICTIONARY,
    /** One wins in each category, as in quanteda and WordStat. */
    CATEGORY;

    /** As the dictionary table has it. */
    @Override
    public String toString() {
        return this == DICTIONARY ? "dictionary" : "category";
    }
}
