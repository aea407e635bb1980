package org.lexitally.engine.ops.dictionary.explain;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Estimates the gain in the ICC, on each half of the targets, from adding a word to a category in one language. Its time
 * grows only with the targets that have the word. ICC(3,1) is the languages' mean covariance over their mean variance, so
 * a word gains as far as it covaries with the other languages' scores. Estimates choose the shortlist, and none is reported.
 */
final class AdditionEstimator {
    private final CategoryScores category;
    /** By target: its half, or -1 where it is left out. */
    private final int[] halfOf;

    /** By target: this language's deviation from its mean in the half, and the other languages' mean deviation. */
    private final double[] own;

    private final double[] others;
    /** By half, the sum of all languages' squared deviations. */
    private final double[] squares = new double[2];

    AdditionEstimator(CategoryScores category, int language) {
        this.category = category;
        double[][] values = category.percentages();
        halfOf = new int[values[0].length];
        Arrays.fill(halfOf, -1);
        own = new double[halfOf.length];
        others = new double[halfOf.length];
        for (int half = 0; half < 2; half++) {
            for (int rater : category.languages) {
                double mean = mean(values[rater], half);
                for (int target : category.halves[half]) {
                    double deviation = values[rater][target] - mean;
                    halfOf[target] = half;
                    squares[half] += deviation * deviation;
                    if (rater == language) {
                        own[target] = deviation;
                    } else {
                        others[target] += deviation / (category.languages.length - 1);
                    }
                }
            }
        }
    }

    private double mean(double[] byTarget, int half) {
        return IntStream.of(category.halves[half])
                .mapToDouble(target -> byTarget[target])
                .average()
                .orElse(0);
    }

    /** The gain on each half, for a word that makes up these percentages of these targets. */
    double[] gains(int[] targets, double[] percentages, double weight) {
        double[] addedProducts = new double[2];
        double[] addedSquares = new double[2];
        double[] sums = new double[2];
        for (int i = 0; i < targets.length; i++) {
            int half = halfOf[targets[i]];
            if (half >= 0) {
                double added = weight * percentages[i];
                addedProducts[half] += 2 * added * others[targets[i]];
                addedSquares[half] += added * (2 * own[targets[i]] + added);
                sums[half] += added;
            }
        }
        double[] gains = new double[2];
        for (int half = 0; half < 2; half++) {
            double growth = addedSquares[half] - sums[half] * sums[half] / category.halves[half].length;
            gains[half] = (addedProducts[half] - category.halfIcc(half) * growth) / (squares[half] + growth);
        }
        return gains;
    }
}
