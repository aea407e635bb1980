package org.lexitally.engine.ops.compare.agreement;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Pairing;

/**
 * How many raters gave each rating to each target, whoever they were. Targets with the same counts are held once. The
 * confidence intervals follow from each target's influence on a coefficient, by Gwet's linearization.
 */
record RatingCounts(int levels, List<Pattern> patterns) {

    /**
     * The counts that some targets have in common.
     *
     * @param ratings the different ratings that each of them got, as places in the order
     * @param counts how many raters gave each of those
     * @param size the sum of the counts
     * @param targets how many targets have these counts
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Pattern(int[] ratings, int[] counts, int size, int targets) {
        /** The mean distance over the pairs of a target's raters. */
        double disagreement(Distance distance) {
            double sum = 0;
            for (int a = 0; a < ratings.length; a++) {
                for (int b = 0; b < a; b++) {
                    sum += 2.0 * counts[a] * counts[b] * distance.between(ratings[a], ratings[b]);
                }
            }
            return sum / size / (size - 1);
        }

        /** The mean of {@code byRating} over the ratings that a target got. */
        double mean(double[] byRating) {
            double sum = 0;
            for (int a = 0; a < ratings.length; a++) {
                sum += counts[a] * byRating[ratings[a]];
            }
            return sum / size;
        }

        static Pattern of(IntBuffer sorted, int targets) {
            int[] all = sorted.array();
            int[] ratings = IntStream.of(all).distinct().toArray();
            int[] counts = new int[ratings.length];
            for (int rating : all) {
                counts[Arrays.binarySearch(ratings, rating)]++;
            }
            return new Pattern(ratings, counts, all.length, targets);
        }
    }

    /**
     * @param byRow each row's rating, or NaN
     * @param leftOut the rater to pass over, or -1
     */
    static RatingCounts of(Pairing pairing, double[] byRow, int levels, int leftOut) {
        Map<IntBuffer, int[]> counts = new LinkedHashMap<>();
        int[] own = new int[pairing.raters.names().size()];
        for (int target = 0; target < pairing.targets(); target++) {
            int size = 0;
            for (int at = pairing.starts[target]; at < pairing.starts[target + 1]; at++) {
                int row = pairing.rows[at];
                if (!Double.isNaN(byRow[row]) && pairing.raterOfRow[row] != leftOut) {
                    own[size++] = (int) byRow[row];
                }
            }
            if (size > 0) {
                Arrays.sort(own, 0, size);
                counts.computeIfAbsent(IntBuffer.wrap(Arrays.copyOf(own, size)), key -> new int[1])[0]++;
            }
        }
        List<Pattern> patterns = new ArrayList<>();
        counts.forEach((ratings, targets) -> patterns.add(Pattern.of(ratings, targets[0])));
        return new RatingCounts(levels, patterns);
    }

    /** The targets with two ratings or more. */
    RatingCounts paired() {
        return atLeast(2);
    }

    /**
     * The targets with the highest number of ratings, if they are most of the {@link #paired} ones, and otherwise all
     * of those. A few with more ratings are no fair sample: a third rater is often asked only where two disagree.
     */
    RatingCounts complete() {
        RatingCounts most = atLeast(patterns.stream().mapToInt(Pattern::size).reduce(2, Math::max));
        return 2 * most.targets() > paired().targets() ? most : paired();
    }

    /** Whether all targets have the same number of ratings. */
    boolean isEven() {
        return patterns.stream().mapToInt(Pattern::size).distinct().count() <= 1;
    }

    private RatingCounts atLeast(int size) {
        return new RatingCounts(
                levels, patterns.stream().filter(own -> own.size() >= size).toList());
    }

    int targets() {
        return patterns.stream().mapToInt(Pattern::targets).sum();
    }

    private double sum(ToDoubleFunction<Pattern> ofTarget) {
        return patterns.stream()
                .mapToDouble(own -> own.targets() * ofTarget.applyAsDouble(own))
                .sum();
    }

    /** For each rating, the sum over the targets of a function of its count and the target's number of ratings. */
    private double[] byRating(DoubleBinaryOperator ofCountAndSize) {
        double[] sums = new double[levels];
        for (Pattern own : patterns) {
            for (int a = 0; a < own.ratings().length; a++) {
                sums[own.ratings()[a]] += own.targets() * ofCountAndSize.applyAsDouble(own.counts()[a], own.size());
            }
        }
        return sums;
    }

    /** How often each rating was given. */
    double[] counts() {
        return byRating((count, size) -> count);
    }

    /** The percentage of targets whose raters all agree. */
    Coefficient unanimity(Confidence confidence) {
        return Coefficient.percentage((int) sum(own -> own.ratings().length == 1 ? 1 : 0), targets(), confidence);
    }

    /** For {@link #paired} targets: the percentage of a target's pairs of raters that agree, averaged over the targets. */
    Coefficient pairwise(Confidence confidence) {
        var interval = new KappaInterval(meanSize(), 1, 1);
        patterns.forEach(own -> interval.add(own.targets(), own.disagreement(Distance.NOMINAL), 1));
        Coefficient share = interval.coefficient(0, confidence);
        return new Coefficient(100 * share.value(), 100 * share.lower(), 100 * share.upper(), targets());
    }

    private double meanSize() {
        return sum(Pattern::size) / targets();
    }

    /** Fleiss' kappa. Each target weighs the same, and one with a single rating counts only toward chance. */
    Coefficient fleiss(Confidence confidence) {
        RatingCounts paired = paired();
        double[] shares = byRating((count, size) -> count / size);
        double[] chance = Distance.NOMINAL.fromChance(shares);
        double expected = sum(own -> own.mean(chance)) / targets();
        if (paired.targets() < Coefficient.FEWEST_TARGETS || expected == 0) {
            return Coefficient.missing(targets());
        }
        var interval = KappaInterval.of(Distance.NOMINAL, shares, shares, expected, paired.meanSize());
        double weight = (double) targets() / paired.targets();
        for (Pattern own : patterns) {
            double ofChance = 2 * (own.mean(chance) / expected - 1);
            if (own.size() < 2) {
                interval.add(own.targets(), 0, ofChance);
            } else {
                interval.add(own.targets(), weight * own.disagreement(Distance.NOMINAL) / expected, weight + ofChance);
            }
        }
        return interval.coefficient(-1, confidence);
    }

    /** For {@link #paired} targets: Krippendorff's alpha, in which each rating weighs the same. */
    Coefficient alpha(Distance distance, Confidence confidence) {
        double ratings = sum(Pattern::size);
        double[] counts = counts();
        double[] chance = distance.fromChance(counts);
        double expected = sum(own -> own.size() * own.mean(chance)) / ratings;
        if (targets() < Coefficient.FEWEST_TARGETS || expected == 0) {
            return Coefficient.missing(targets());
        }
        double meanSize = meanSize();
        var interval = KappaInterval.of(distance, counts, counts, expected, meanSize);
        for (Pattern own : patterns) {
            double weight = own.size() / meanSize;
            // Chance draws two ratings without replacement.
            interval.add(
                    own.targets(),
                    weight * own.disagreement(distance) / expected * (ratings - 1) / ratings,
                    weight * (2 * own.mean(chance) / expected - 1));
        }
        return interval.coefficient(-1, confidence);
    }

    /** For {@link #paired} targets: for each rating, the alpha of whether it was given or not. */
    double[] alphaOfEach() {
        double ratings = sum(Pattern::size);
        double[] counts = counts();
        double[] disputes = byRating((count, size) -> count * (size - count) / (size - 1));
        return IntStream.range(0, levels)
                .mapToDouble(level -> targets() < Coefficient.FEWEST_TARGETS
                        ? Double.NaN
                        : 1 - (ratings - 1) * disputes[level] / counts[level] / (ratings - counts[level]))
                .toArray();
    }
}
