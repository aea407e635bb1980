package org.lexitally.engine.ops.score.sentiment;

import java.util.Locale;

/** What the column Sentiment holds. */
public enum SentimentScore {
    /** The sum of the weights, x. */
    SUM,
    /** x for each match. */
    PER_MATCH,
    /** x for each word. */
    PER_WORD,
    /** x / √(x² + α), which lies between −1 and 1. */
    BOUNDED;

    /** As the command line takes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
