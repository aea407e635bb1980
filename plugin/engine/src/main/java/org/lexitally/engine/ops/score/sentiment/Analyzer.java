package org.lexitally.engine.ops.score.sentiment;

import org.lexitally.engine.internal.text.TextRules;

/** Adds up the sentiment of texts by one method. For one thread. */
interface Analyzer {
    /** Turns to the language of the next text, and returns whether it can be scored. */
    boolean open(String language);

    /** Overwrites the sums with those of that text, or of a part of it. */
    void read(String text, Sums sums);

    /** The rules by which a text in this language is cut into sentences. */
    TextRules rules(String language);

    /** What an analyzer found in one text. Both parts are 0 or more. */
    final class Sums {
        double total;
        double positive;
        double negative;

        /** What VADER's parts are shares of. It is 0 for the other methods. */
        double whole;

        int matches;
        int words;
    }
}
