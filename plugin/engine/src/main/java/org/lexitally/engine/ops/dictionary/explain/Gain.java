package org.lexitally.engine.ops.dictionary.explain;

import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.math.Jackknife;

/**
 * How much a measure of agreement rises: on each half of a category's targets, and on all of them.
 *
 * @param error the standard error of the whole gain, by the jackknife over groups of targets
 */
record Gain(double first, double second, double whole, double error) {
    /** The jackknife leaves out one of this many groups of targets at a time. */
    private static final int GROUPS = 20;

    /** In ICC(3,1), between two sets of percentages by language and target. */
    static Gain inIcc(CategoryScores category, double[][] before, double[][] after) {
        return of(category, targets -> category.icc(after, targets) - category.icc(before, targets));
    }

    /** In the correlation of each of these languages with the others, averaged. */
    static Gain inCorrelation(
            CategoryScores category, Iterable<Integer> languages, double[][] before, double[][] after) {
        return of(category, targets -> {
            DoubleStream.Builder gains = DoubleStream.builder();
            languages.forEach(language -> gains.add(
                    category.correlation(language, after, targets) - category.correlation(language, before, targets)));
            return gains.build().average().orElse(0);
        });
    }

    private static Gain of(CategoryScores category, ToDoubleFunction<int[]> gain) {
        int groups = Math.min(GROUPS, category.targets.length);
        double[] partial = IntStream.range(0, groups)
                .mapToDouble(group -> gain.applyAsDouble(category.pick(position -> position % groups != group)))
                .toArray();
        double whole = gain.applyAsDouble(category.targets);
        return new Gain(
                gain.applyAsDouble(category.halves[0]),
                gain.applyAsDouble(category.halves[1]),
                whole,
                Jackknife.of(whole, partial).error());
    }

    /** The lower of the gains on the two halves. */
    double lowerHalf() {
        return Math.min(first, second);
    }
}
