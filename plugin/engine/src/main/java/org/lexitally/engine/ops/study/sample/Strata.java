package org.lexitally.engine.ops.study.sample;

import java.util.List;
import org.lexitally.engine.api.Row;

/** Divides the rows into the groups that are sampled apart. It observes every row before it assigns any. */
interface Strata {
    /** A stratum's name in the key, and its number of rows. */
    record Stratum(String name, long size) {}

    /** Counts a row. Returns false where its cell is missing. */
    boolean observe(Row row);

    /** Comes after the last row is observed, and gives the strata. */
    List<Stratum> finish();

    /** The place of an observed row's stratum in that list, or -1 where its cell is missing. */
    int of(Row row);
}
