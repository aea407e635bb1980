package org.lexitally.engine.ops.score.sentiment;

/** Adds up the sentiment of texts by one method. For one thread. */
interface Analyzer {
    /** Turns to the language of a row that has a text, and returns whether it can be scored. */
    boolean open(String language);

    /** Overwrites the sums with those of the open row's text, or of a part of it. */
    void read(String text, Sums sums);

    /** What a judge found in one text. Both parts are 0 or more. */
    final class Sums {
        double total;
        double positive;
        double negative;
        int matches;
        int words;
    }
}
