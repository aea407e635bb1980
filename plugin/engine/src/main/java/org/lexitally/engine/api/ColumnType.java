package org.lexitally.engine.api;

/** The kind of value that a column holds. */
public enum ColumnType {
    /** Strings. */
    TEXT,
    /** Whole numbers. As an operation's output they fit an {@code int}. */
    INTEGER,
    /** Floating-point numbers. */
    NUMBER,
    /** KNIME's Text Processing documents, whose string form is only their title. */
    DOCUMENT,
    /** Anything else, such as dates. It can name a target or a group, but is neither scored nor summed. */
    OTHER;

    public boolean isNumeric() {
        return this == INTEGER || this == NUMBER;
    }
}
