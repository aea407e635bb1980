package org.lexitally.engine.ops.score.sentiment;

import java.util.Locale;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;

/**
 * What the method {@code negation} multiplies a weight by.
 *
 * @param contrast for what stands before a word such as "but" in its sentence
 */
record Factors(double negatedPositive, double negatedNegative, double modal, double question, double contrast) {
    private static final int LARGEST = 10;

    static Factors of(Settings settings) {
        return new Factors(
                checked(settings, SentimentScorer.NEGATED_POSITIVE, -LARGEST),
                checked(settings, SentimentScorer.NEGATED_NEGATIVE, -LARGEST),
                checked(settings, SentimentScorer.MODAL_FACTOR, 0),
                checked(settings, SentimentScorer.QUESTION_FACTOR, 0),
                checked(settings, SentimentScorer.CONTRAST_FACTOR, 0));
    }

    private static double checked(Settings settings, Setting<Double> setting, int least) {
        double factor = settings.get(setting);
        if (!(factor >= least && factor <= 1)) {
            throw new InputException("The " + setting.title().toLowerCase(Locale.ROOT) + " is " + factor
                    + ". Give a number from " + least + " to 1.");
        }
        return factor;
    }
}
