package org.lexitally.engine.table;

import java.util.function.Consumer;

/** An operation's input: rows that need not fit in memory. */
public interface Table {

    Columns columns();

    /**
     * Hands over every row in order, on the calling thread. A row stays valid afterwards, on any thread. This is also where a source reports progress, and where
     * it throws if the user has cancelled.
     */
    void read(Consumer<Row> action);
}
