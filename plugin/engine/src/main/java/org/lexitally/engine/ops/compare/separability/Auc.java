package org.lexitally.engine.ops.compare.separability;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.lexitally.engine.internal.math.Moments;

/**
 * The area under the ROC curve: the chance that a case outscores a control, where a tie counts half.
 *
 * @param error the standard error of DeLong, DeLong and Clarke-Pearson (1988); NaN unless each side has two scores
 * @param fewest the number of scores on the smaller side
 */
record Auc(double value, double error, int fewest) {

    /** The value is NaN where a side has no scores. */
    static Auc of(double[] cases, double[] controls) {
        if (cases.length == 0 || controls.length == 0) {
            return new Auc(Double.NaN, Double.NaN, 0);
        }
        double[] sortedCases = DoubleStream.of(cases).sorted().toArray();
        double[] sortedControls = DoubleStream.of(controls).sorted().toArray();
        double[] ofCases = wins(sortedCases, sortedControls);
        double[] ofControls = wins(sortedControls, sortedCases);
        // One division of exact counts, so that an AUC of exactly the threshold is not rounded below it.
        return new Auc(
                Arrays.stream(ofCases).sum() / ((double) cases.length * controls.length),
                Math.hypot(errorOfMean(ofCases) / controls.length, errorOfMean(ofControls) / cases.length),
                Math.min(cases.length, controls.length));
    }

    /**
     * For each score, how many of the others it beats. Both are in ascending order. Commons Statistics' NaturalRanking
     * gives the same as a difference of ranks, but takes 0.7 s for a million scores, where sorting and this take 0.1 s.
     */
    private static double[] wins(double[] scores, double[] others) {
        double[] wins = new double[scores.length];
        int below = 0;
        int notAbove = 0;
        for (int i = 0; i < scores.length; i++) {
            while (below < others.length && others[below] < scores[i]) {
                below++;
            }
            while (notAbove < others.length && others[notAbove] <= scores[i]) {
                notAbove++;
            }
            wins[i] = below + (notAbove - below) / 2.0;
        }
        return wins;
    }

    private static double errorOfMean(double[] values) {
        return Moments.of(values).sd() / Math.sqrt(values.length);
    }

    double lower(double z) {
        return limit(-z);
    }

    double upper(double z) {
        return limit(z);
    }

    /**
     * On the logit scale, since limits that are symmetric around a high AUC miss too often. At 0 and 1, where the error
     * is 0, it is Wilson's limit for {@code fewest} comparisons that all came out the same.
     */
    private double limit(double z) {
        if (error == 0 && (value == 0 || value == 1)) {
            return (value * fewest + (z > 0 ? z * z : 0)) / (fewest + z * z);
        }
        return value / (value + (1 - value) * Math.exp(-z * error / (value * (1 - value))));
    }
}
