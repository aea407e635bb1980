package org.lexitally.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An operation's input: rows that need not fit in memory. */
public interface Table {

    Columns columns();

    /**
     * Hands over every row in order, on the calling thread. A row stays valid afterwards, on any thread. This is also where a source reports progress, and where
     * it throws if the user has cancelled.
     */
    void read(Consumer<Row> action);

    /**
     * What the maker makes of these rows alone, which must be immutable. A source whose rows cannot change may give what
     * it made before for that type, so that a node need not read a table again each time it is configured.
     */
    default <T> T made(Class<T> type, Supplier<T> maker) {
        return maker.get();
    }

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
