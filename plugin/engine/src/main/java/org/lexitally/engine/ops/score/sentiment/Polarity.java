package org.lexitally.engine.ops.score.sentiment;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.internal.cells.Decimals;

/**
 * How to read a dictionary's categories and weights as positive and negative.
 *
 * @param positive a category, or blank to find it by its name. Without {@code negative}, its weights keep their signs.
 * @param neutral the weight that means neither, or null where the user has given none
 * @param band entries whose weight is less than this far from the neutral point are left out
 */
public record Polarity(
        String positive, String negative, @Nullable Double neutral, double band) {
    public static final Polarity AS_GIVEN = new Polarity("", "", null, 0);

    /** The neutral point as a user typed it, which may be blank. */
    public static @Nullable Double neutral(String typed) {
        if (typed.isBlank()) {
            return null;
        }
        if (!Decimals.isNumber(typed)) {
            throw new InputException("The neutral point \"" + typed + "\" is not a number.", Option.NEUTRAL);
        }
        return Decimals.value(typed);
    }

    void check() {
        if (!(band >= 0 && Double.isFinite(band))) {
            throw new InputException("The neutral band is " + band + ". Give 0 or more.", Option.NEUTRAL_BAND);
        }
        if (!positive.isBlank() && Category.parse(positive).equals(Category.parse(negative))) {
            throw new InputException("\"" + positive + "\" cannot be both positive and negative.", Option.NEGATIVE);
        }
    }
}
