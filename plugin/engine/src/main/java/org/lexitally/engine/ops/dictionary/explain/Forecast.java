package org.lexitally.engine.ops.dictionary.explain;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Foretells the gain on each half from counting a word in one language, in a time that grows only with the targets
 * that have the word. ICC(3,1) is the languages' mean covariance over their mean variance, so a word gains as far as
 * it tracks the others' scores. It only draws up the shortlist, and no forecast is reported.
 */
final class Forecast {
    private final Panel panel;
    /** By target: its half or -1, and the deviations from that half's mean of this language and of the others' mean. */
    private final int[] halfOf;

    private final double[] own;
    private final double[] others;
    /** By half, the sum of all languages' squared deviations. */
    private final double[] squares = new double[2];

    Forecast(Panel panel, int language) {
        this.panel = panel;
        double[][] values = panel.percentages();
        halfOf = new int[values[0].length];
        Arrays.fill(halfOf, -1);
        own = new double[halfOf.length];
        others = new double[halfOf.length];
        for (int half = 0; half < 2; half++) {
            for (int rater : panel.languages) {
                double mean = mean(values[rater], half);
                for (int target : panel.halves[half]) {
                    double deviation = values[rater][target] - mean;
                    halfOf[target] = half;
                    squares[half] += deviation * deviation;
                    if (rater == language) {
                        own[target] = deviation;
                    } else {
                        others[target] += deviation / (panel.languages.length - 1);
                    }
                }
            }
        }
    }

    private double mean(double[] byTarget, int half) {
        return IntStream.of(panel.halves[half])
                .mapToDouble(target -> byTarget[target])
                .average()
                .orElse(0);
    }

    /** For a word that is this percentage of each of these targets. */
    double[] gains(int[] targets, double[] percentages, double weight) {
        double[] shared = new double[2];
        double[] spread = new double[2];
        double[] sums = new double[2];
        for (int i = 0; i < targets.length; i++) {
            int half = halfOf[targets[i]];
            if (half >= 0) {
                double added = weight * percentages[i];
                shared[half] += 2 * added * others[targets[i]];
                spread[half] += added * (2 * own[targets[i]] + added);
                sums[half] += added;
            }
        }
        double[] gains = new double[2];
        for (int half = 0; half < 2; half++) {
            double growth = spread[half] - sums[half] * sums[half] / panel.halves[half].length;
            gains[half] = (shared[half] - panel.icc(half) * growth) / (squares[half] + growth);
        }
        return gains;
    }
}
