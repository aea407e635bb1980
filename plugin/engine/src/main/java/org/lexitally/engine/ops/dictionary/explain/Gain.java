package org.lexitally.engine.ops.dictionary.explain;

import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How much a measure of agreement rises: on each half of a category's targets, and on all of them.
 *
 * @param error the standard error of the whole gain, by the jackknife over groups of targets
 */
record Gain(double first, double second, double whole, double error) {
    /** The jackknife leaves out one of this many groups of targets at a time. */
    private static final int GROUPS = 20;

    /** In ICC(3,1), between two sets of percentages by language and target. */
    static Gain inIcc(Panel panel, double[][] before, double[][] after) {
        return of(panel, targets -> panel.icc(after, targets) - panel.icc(before, targets));
    }

    /** In the correlation of each of these languages with the others, averaged. */
    static Gain inCorrelation(Panel panel, Iterable<Integer> languages, double[][] before, double[][] after) {
        return of(panel, targets -> {
            DoubleStream.Builder gains = DoubleStream.builder();
            languages.forEach(language -> gains.add(
                    panel.correlation(language, after, targets) - panel.correlation(language, before, targets)));
            return gains.build().average().orElse(0);
        });
    }

    private static Gain of(Panel panel, ToDoubleFunction<int[]> gain) {
        int groups = Math.min(GROUPS, panel.targets.length);
        double[] partial = IntStream.range(0, groups)
                .mapToDouble(group -> gain.applyAsDouble(panel.pick(position -> position % groups != group)))
                .toArray();
        double mean = DoubleStream.of(partial).sum() / groups;
        double squares = DoubleStream.of(partial)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Gain(
                gain.applyAsDouble(panel.halves[0]),
                gain.applyAsDouble(panel.halves[1]),
                gain.applyAsDouble(panel.targets),
                Math.sqrt(squares * (groups - 1) / groups));
    }

    double lowerHalf() {
        return Math.min(first, second);
    }
}
