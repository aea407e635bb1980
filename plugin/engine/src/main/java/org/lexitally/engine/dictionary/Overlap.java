package org.lexitally.engine.dictionary;

/** Which entries compete when several match the same words. Of those that compete, only one counts. */
public enum Overlap {
    /** One wins in the whole dictionary, as in LIWC. */
    DICTIONARY("dictionary"),
    /** One wins in each category, as in quanteda and WordStat. */
    CATEGORY("category");

    private final String cell;

    Overlap(String cell) {
        this.cell = cell;
    }

    /** As the dictionary table has it. */
    @Override
    public String toString() {
        return cell;
    }
}
