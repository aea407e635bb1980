package org.lexitally.engine.dictionary;

/** Among which entries one wins, where several match at a place. */
public enum Overlap {
    /** One wins in the whole dictionary, as in LIWC. */
    DICTIONARY,
    /** One wins in each category, as in quanteda and WordStat. */
    CATEGORY
}
