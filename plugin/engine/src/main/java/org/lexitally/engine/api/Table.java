package org.lexitally.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** An operation's input: rows that need not fit in memory. */
public interface Table {

    Columns columns();

    /**
     * Hands over every row in order, on the calling thread. A row stays valid afterwards, on any thread. This is also where a source reports progress, and where
     * it throws if the user has cancelled.
     */
    void read(Consumer<Row> action);

    /** At most so many rows from the start. The rest is not read. */
    default List<Row> first(int count) {
        List<Row> rows = new ArrayList<>();
        var enough = new CancellationException();
        try {
            read(row -> {
                rows.add(row);
                if (rows.size() >= count) {
                    throw enough;
                }
            });
        } catch (CancellationException e) {
            if (!enough.equals(e)) {
                throw e;
            }
        }
        return rows;
    }
}
