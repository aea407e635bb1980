package org.lexitally.engine.api;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A job whose first input can be divided into parts, which different threads or machines work on. Each machine plans
 * the job with the same settings and other inputs. The planner then sees the first input's columns, and none of its rows.
 */
public interface DivisibleJob extends Operation.Job {
    /**
     * Takes the place of {@link #run}, and prepares what all parts share. The outputs' columns are complete afterwards.
     *
     * @throws InputException where the settings make a row's result depend on the order or the company of other rows
     */
    Parts divide(Context context);

    /** A divided job. */
    interface Parts {
        /**
         * Starts a part, and returns what takes its rows. A row is done when the call returns, and is not kept. Several
         * parts may be at work at once, each on one thread.
         *
         * @param tally a new one, for what the part counts
         * @param writer takes the part's rows of the first output, unless those depend on all parts
         */
        Consumer<Row> start(Tally tally, TableWriter writer);

        /** Gives the warnings and writes the other outputs, from the tally of all parts. */
        void finish(Tally all);
    }

    /**
     * A divided job that writes one row for each group of rows. It needs two passes, since only the whole table shows which
     * spellings are one label. {@link #start} is the first, and {@link #finish} takes the tallies of the second.
     */
    interface GroupedParts extends Parts {
        /** From the tallies of the first pass, added in the order of their parts. */
        GroupLabels labels(Tally all);

        /**
         * Starts a part of the second pass, and returns what writes a group's row. That takes the group's labels, and all
         * its rows in the table's order, which it may keep until it returns.
         */
        BiConsumer<List<String>, Iterator<Row>> startGroups(Tally tally, TableWriter writer);
    }

    /** Tells which group a row is in. */
    interface GroupLabels extends Serializable {
        /** One for each column that names the groups. A missing label is an empty string. */
        List<String> of(Row row);
    }
}
