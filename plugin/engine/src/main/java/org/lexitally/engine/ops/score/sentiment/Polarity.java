package org.lexitally.engine.ops.score.sentiment;

import static org.lexitally.engine.ops.score.sentiment.SentimentScorer.NEGATIVE;
import static org.lexitally.engine.ops.score.sentiment.SentimentScorer.NEUTRAL;
import static org.lexitally.engine.ops.score.sentiment.SentimentScorer.NEUTRAL_BAND;
import static org.lexitally.engine.ops.score.sentiment.SentimentScorer.POSITIVE;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Refusals;

/**
 * How to read a dictionary's categories and weights as positive and negative.
 *
 * @param positive a category, or blank to find it by its name. Without {@code negative}, its weights keep their signs.
 * @param neutral the weight that means neither, or null where the user has given none
 * @param band entries whose weight is less than this far from the neutral point are left out
 */
record Polarity(String positive, String negative, @Nullable Double neutral, double band) {
    static Polarity of(Settings settings) {
        String typed = settings.get(NEUTRAL);
        if (!typed.isBlank() && !Decimals.isNumber(typed)) {
            throw new InputException("The neutral point \"" + typed + "\" is not a number.", NEUTRAL);
        }
        double band = Refusals.atLeast(settings, NEUTRAL_BAND, 0);
        String positive = settings.get(POSITIVE);
        String negative = settings.get(NEGATIVE);
        if (!positive.isBlank() && Category.parse(positive).equals(Category.parse(negative))) {
            throw new InputException("\"" + positive + "\" cannot be both positive and negative.", NEGATIVE);
        }
        return new Polarity(positive, negative, typed.isBlank() ? null : Decimals.value(typed), band);
    }
}
