package org.lexitally.engine.internal.parallel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.lexitally.engine.api.Cancel;

/** Pairs the sentences of a text with those of its translation by their lengths, after Gale and Church (1993). */
public final class SentenceAligner {
    /** The variance of a translation's length, for each character. */
    private static final double VARIANCE = 6.8;

    /** How many sentences the pairing may stray from where the lengths so far would put it. */
    private static final int BAND = 100;

    private static final List<Step> STEPS = List.of(
            new Step(1, 1, 0.87),
            new Step(2, 1, 0.045),
            new Step(1, 2, 0.045),
            new Step(2, 2, 0.01),
            new Step(3, 1, 0.005),
            new Step(1, 3, 0.005),
            new Step(1, 0, 0.002),
            new Step(0, 1, 0.002));

    /** So many sentences of the text go with so many of the translation, in this share of all cases. */
    private record Step(int source, int target, double share) {}

    /** Sentences of the text and of its translation that belong together. The ends are exclusive. */
    public record Pair(int sourceFrom, int sourceTo, int targetFrom, int targetTo) {}

    private SentenceAligner() {}

    /**
     * The pairs in order, without the sentences that have no counterpart. Where one side has over three times the
     * sentences of the other, its marks do not show the same thing, and the two texts are one pair.
     *
     * @param source the length of each sentence, in characters
     */
    public static List<Pair> align(int[] source, int[] target) {
        if (source.length == 0 || target.length == 0) {
            return List.of();
        }
        if (Math.max(source.length, target.length) > 3 * Math.min(source.length, target.length)) {
            return List.of(new Pair(0, source.length, 0, target.length));
        }
        double total = Arrays.stream(source).asDoubleStream().sum();
        double[] left = offsets(source, total);
        double[] right = offsets(target, total);
        int[] first = new int[left.length];
        double[][] costs = new double[left.length][];
        byte[][] steps = new byte[left.length][];
        for (int i = 0, centre = 0; i < left.length; i++) {
            Cancel.check();
            first[i] = Math.max(0, centre - BAND);
            while (centre < target.length && (right[centre] < left[i] || i == source.length)) {
                centre++;
            }
            costs[i] = new double[Math.min(target.length, centre + BAND) - first[i] + 1];
            steps[i] = new byte[costs[i].length];
            for (int cell = i == 0 ? 1 : 0; cell < costs[i].length; cell++) {
                int j = first[i] + cell;
                costs[i][cell] = Double.POSITIVE_INFINITY;
                for (byte index = 0; index < STEPS.size(); index++) {
                    Step step = STEPS.get(index);
                    int row = i - step.source;
                    int before = row < 0 ? -1 : j - step.target - first[row];
                    if (before >= 0 && before < costs[row].length) {
                        double cost =
                                costs[row][before] + cost(step, left[i] - left[row], right[j] - right[j - step.target]);
                        if (cost < costs[i][cell]) {
                            costs[i][cell] = cost;
                            steps[i][cell] = index;
                        }
                    }
                }
            }
        }
        return trace(steps, first, target.length);
    }

    /** Where each sentence starts, and then the end, in a text that is stretched to this length. */
    private static double[] offsets(int[] lengths, double total) {
        double scale = total / Arrays.stream(lengths).asDoubleStream().sum();
        double[] offsets = new double[lengths.length + 1];
        for (int i = 0; i < lengths.length; i++) {
            offsets[i + 1] = offsets[i] + scale * lengths[i];
        }
        return offsets;
    }

    /** Minus the logarithm of the step's probability, with a normal difference between the two lengths. */
    private static double cost(Step step, double one, double other) {
        double squared = (one - other) * (one - other) / (VARIANCE * (one + other) / 2);
        // The length of a sentence that was left out says little, and must not rule that out.
        return (step.source == 0 || step.target == 0 ? Math.min(squared, 10) : squared) / 2 - Math.log(step.share);
    }

    private static List<Pair> trace(byte[][] steps, int[] first, int targets) {
        List<Pair> pairs = new ArrayList<>();
        int i = steps.length - 1;
        int j = targets;
        while (i > 0 && j > 0) {
            Step step = STEPS.get(steps[i][j - first[i]]);
            if (step.source > 0 && step.target > 0) {
                pairs.add(new Pair(i - step.source, i, j - step.target, j));
            }
            i -= step.source;
            j -= step.target;
        }
        Collections.reverse(pairs);
        return pairs;
    }
}
