package org.lexitally.engine.ops.study.sample;

import java.util.List;
import org.lexitally.engine.api.Row;

/** Divides the rows into the groups that are sampled apart. It first sees them all. */
interface Strata {
    /** A stratum's name in the key, and its number of rows. */
    record Stratum(String name, long size) {}

    /** Counts a row. Returns false where its cell is missing. */
    boolean observe(Row row);

    /** Ends the observing. */
    List<Stratum> settle();

    /** The place of an observed row's stratum in that list, or -1 where its cell is missing. */
    int of(Row row);
}
