package org.lexitally.engine.scoring;

/** What a category's score is. */
public enum Unit {
    /** 100 × the sum of the matched weights / WC. */
    PERCENT,
    /** The sum of the matched weights. */
    COUNT,
    /** That sum for each match. */
    MEAN,
    /** 1 if there was a match, otherwise 0. */
    ANY
}
