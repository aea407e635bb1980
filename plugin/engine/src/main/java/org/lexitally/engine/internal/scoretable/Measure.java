package org.lexitally.engine.internal.scoretable;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.TableWriter.RowBuilder;

/** What a scorer does for a {@link ScoreTable}, on one thread: it counts a text, and makes scores of counts. */
public interface Measure {
    /** The place of the number of words among the counts. */
    int WORDS = 0;

    /**
     * A new array of the text's counts, or null where its language cannot be scored. The counts of several texts can be
     * added place by place. One that cannot be known is NaN, so that no sum with it is known either.
     */
    double @Nullable [] count(String text, String language);

    /**
     * Puts a value for each score into the row.
     *
     * @param counts of one text or of several, or null where none could be scored
     * @param tooShort whether they have fewer words than the user's minimum
     */
    void put(double @Nullable [] counts, boolean tooShort, RowBuilder row);
}
