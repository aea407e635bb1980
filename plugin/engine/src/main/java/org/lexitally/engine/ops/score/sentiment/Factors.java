package org.lexitally.engine.ops.score.sentiment;

import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Refusals;

/**
 * What the method {@code negation} multiplies a weight by.
 *
 * @param contrast for what stands before a word such as "but" in its sentence
 */
record Factors(double negatedPositive, double negatedNegative, double modal, double question, double contrast) {
    private static final int LARGEST = 10;

    static Factors of(Settings settings) {
        return new Factors(
                Refusals.within(settings, SentimentScorer.NEGATED_POSITIVE, -LARGEST, 1),
                Refusals.within(settings, SentimentScorer.NEGATED_NEGATIVE, -LARGEST, 1),
                Refusals.within(settings, SentimentScorer.MODAL_FACTOR, 0, 1),
                Refusals.within(settings, SentimentScorer.QUESTION_FACTOR, 0, 1),
                Refusals.within(settings, SentimentScorer.CONTRAST_FACTOR, 0, 1));
    }
}
