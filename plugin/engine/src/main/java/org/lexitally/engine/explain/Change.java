package org.lexitally.engine.explain;

/** What an edit adds to one category's sum of weights and to WC, by language and target. */
final class Change {
    final double[][] sums;
    final double[][] words;

    Change(int languages, int targets) {
        sums = new double[languages][targets];
        words = new double[languages][targets];
    }
}
