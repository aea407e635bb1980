package org.lexitally.engine.dictionary.io;

/** How a table holds a dictionary. In the first two, the entries may stand in one column for each language. */
public enum SheetLayout {
    AUTO,
    /** A row has an entry, its category and maybe a weight. */
    LONG,
    /** A row has an entry, and each category a column of marks or weights. */
    WIDE,
    /** A row has a category, and then its entries. */
    LINES,
    /** A column has a category, and under it its entries. */
    COLUMNS,
    /** Every cell is an entry of one category. */
    LIST,
    /** A row with a heading opens a category, and the rows under it have its entries. */
    HEADINGS
}
