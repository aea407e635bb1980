package org.lexitally.engine.explain;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How closely a word follows what one language's scores miss of the others', on one half of the targets. That is its
 * partial correlation with the others' median, given the language's own scores. A missing word shows here even where
 * it gains little, as when its language uses it more than the others use theirs.
 */
final class Tracking {
    /** A sum of squares below this share of what it was taken from is rounding. */
    private static final double ROUNDING = 1e-12;

    private final int[] half;
    /** By target: the own deviations, and what they leave unexplained of the others'. */
    private final double[] own;

    private final double[] missed;
    private final boolean[] member;
    private double ownSquares;
    private double missedSquares;

    /** From deviations by target. */
    Tracking(int[] half, double[] own, double[] others) {
        this.half = half;
        this.own = own;
        missed = new double[own.length];
        member = new boolean[own.length];
        double products = 0;
        double othersSquares = 0;
        for (int target : half) {
            member[target] = true;
            ownSquares += own[target] * own[target];
            othersSquares += others[target] * others[target];
            products += own[target] * others[target];
        }
        for (int target : half) {
            missed[target] = others[target] - slope(products) * own[target];
            missedSquares += missed[target] * missed[target];
        }
        missedSquares = missedSquares > ROUNDING * othersSquares ? missedSquares : 0;
    }

    private double slope(double products) {
        return ownSquares > 0 ? products / ownSquares : 0;
    }

    /** For a word that is this percentage of each of these targets. It is 0 where nothing is left to correlate. */
    double r(int[] targets, double[] percentages) {
        double sum = 0;
        double squares = 0;
        double withOwn = 0;
        double withMissed = 0;
        for (int i = 0; i < targets.length; i++) {
            if (member[targets[i]]) {
                sum += percentages[i];
                squares += percentages[i] * percentages[i];
                withOwn += percentages[i] * own[targets[i]];
                withMissed += percentages[i] * missed[targets[i]];
            }
        }
        double left = squares - sum * sum / half.length - slope(withOwn) * withOwn;
        return left > ROUNDING * squares && missedSquares > 0 ? withMissed / Math.sqrt(left * missedSquares) : 0;
    }

    /** The sum of the residuals' products over the root of their squares. One target alone cannot take it above 1. */
    double z(int[] targets, double[] percentages) {
        double[] word = new double[own.length];
        for (int i = 0; i < targets.length; i++) {
            word[targets[i]] = percentages[i];
        }
        double mean = IntStream.of(half).mapToDouble(target -> word[target]).sum() / half.length;
        double slope = slope(IntStream.of(half)
                .mapToDouble(target -> word[target] * own[target])
                .sum());
        double[] products = IntStream.of(half)
                .mapToDouble(target -> (word[target] - mean - slope * own[target]) * missed[target])
                .toArray();
        return DoubleStream.of(products).sum()
                / Math.sqrt(DoubleStream.of(products)
                        .map(product -> product * product)
                        .sum());
    }
}
