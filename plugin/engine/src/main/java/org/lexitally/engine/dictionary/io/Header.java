package org.lexitally.engine.dictionary.io;

/** Whether a table's first row names its columns. */
public enum Header {
    AUTO,
    YES,
    NO,
    /** The first row names groups of columns, and the second the columns in them. */
    TWO
}
