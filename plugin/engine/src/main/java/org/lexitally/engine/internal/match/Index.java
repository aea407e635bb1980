package org.lexitally.engine.internal.match;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A published sum of percentages, which the scorer adds to those of the built-in dictionary. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are made by List.of.
public enum Index {
    /** The categorical-dynamic index of Pennebaker, Chung, Frazee, Lavergne and Beaver (2014). */
    CDI(
            "CDI",
            30,
            List.of("function > article", "function > preposition"),
            List.of(
                    "function > pronoun > personal",
                    "function > pronoun > impersonal",
                    "function > auxiliary",
                    "function > conjunction",
                    "function > adverb",
                    "function > negation")),

    /** The emotional-positivity index of Cohn, Mehl and Pennebaker (2004). */
    POSITIVITY("Emotional Positivity", 0, List.of("affect > positive"), List.of("affect > negative"));

    public final String title;
    private final double constant;
    private final List<String> added;
    private final List<String> subtracted;

    Index(String title, double constant, List<String> added, List<String> subtracted) {
        this.title = title;
        this.constant = constant;
        this.added = added;
        this.subtracted = subtracted;
    }

    /** An index with the places of its categories among a text's scores. */
    @SuppressWarnings("ArrayRecordComponent")
    record Formula(Index index, int[] added, int[] subtracted) {
        /** It is missing where one of its categories is. */
        double of(double[] scores) {
            double sum = index.constant;
            for (int column : added) {
                sum += scores[column];
            }
            for (int column : subtracted) {
                sum -= scores[column];
            }
            return sum;
        }
    }

    /** The formula for scores of these category paths, if they have all that it needs. */
    Optional<Formula> among(List<String> paths, int firstColumn) {
        return paths.containsAll(added) && paths.containsAll(subtracted)
                ? Optional.of(
                        new Formula(this, columns(added, paths, firstColumn), columns(subtracted, paths, firstColumn)))
                : Optional.empty();
    }

    private static int[] columns(List<String> wanted, List<String> paths, int first) {
        return IntStream.range(0, wanted.size())
                .map(i -> first + paths.indexOf(wanted.get(i)))
                .toArray();
    }
}
