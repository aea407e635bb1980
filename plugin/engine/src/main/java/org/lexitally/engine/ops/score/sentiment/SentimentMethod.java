package org.lexitally.engine.ops.score.sentiment;

/** How a text's matches become a score. */
public enum SentimentMethod {
    /** Each match counts with its weight. */
    SUM,
    /** Negators, intensifiers, downtoners, modals, contrasts and questions change the weights. */
    NEGATION,
    /** The rules of VADER (Hutto and Gilbert 2014). */
    VADER
}
