package org.lexitally.engine.ops.score.sentiment;

import org.lexitally.engine.api.InputException;

/**
 * What the method {@code negation} multiplies a weight by.
 *
 * @param contrast for what stands before a word such as "but" in its sentence
 */
public record Factors(double negatedPositive, double negatedNegative, double modal, double question, double contrast) {
    public static final Factors USUAL = new Factors(-0.75, -0.25, 0.5, 0.75, 0.5);

    private static final int LARGEST = 10;

    void check() {
        check("a negated positive word", negatedPositive, -LARGEST);
        check("a negated negative word", negatedNegative, -LARGEST);
        check("modals", modal, 0);
        check("questions", question, 0);
        check("contrasts", contrast, 0);
    }

    private static void check(String what, double factor, int least) {
        if (!(factor >= least && factor <= 1)) {
            throw new InputException(
                    "The factor for " + what + " is " + factor + ". Give a number from " + least + " to 1.");
        }
    }
}
