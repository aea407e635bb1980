package org.lexitally.engine.ops.compare.agreement;

import org.lexitally.engine.internal.math.Confidence;

/**
 * The confidence interval of a coefficient 1 − θ, where θ is the observed disagreement over the expected one. Like
 * Wilson's interval, it holds each θ that lies within t standard errors of the estimate, where the standard error is
 * computed at that θ. The error at the estimate itself is too small near perfect agreement and for a rare rating, and
 * may be 0.
 *
 * <p>A target's influence on θ is u − θ g. Its disagreement is u, and its part in the expected disagreement is g, both
 * in units of the latter. The variance at a lower θ is that of the data mixed with targets whose raters all agree, and
 * at a higher θ that of the data with more frequent disagreements.
 */
final class KappaInterval {
    private static final int BISECTIONS = 60;

    private final double dissenter;
    private final double chanceSquares;
    private final double unanimousSquares;
    private int targets;
    private double sumU;
    private double sumUu;
    private double sumUg;
    private double sumGg;

    /**
     * @param raters the mean number of a target's ratings
     * @param chanceSquares the mean u² of two ratings that are drawn by chance
     * @param unanimousSquares the mean g² of targets whose raters all agree
     */
    KappaInterval(double raters, double chanceSquares, double unanimousSquares) {
        // The share of a target's pairs of raters that disagree where just one rater differs.
        dissenter = 2 / raters;
        this.chanceSquares = chanceSquares;
        this.unanimousSquares = unanimousSquares;
    }

    /**
     * @param ofA how often the first rater gave each rating. For all raters together, it equals {@code ofB}.
     * @param expected the disagreement that is expected by chance
     */
    static KappaInterval of(Distance distance, double[] ofA, double[] ofB, double expected, double raters) {
        Distance squared = (a, b) -> {
            double u = distance.between(a, b) / expected;
            return u * u;
        };
        double[] squaresFromB = squared.fromChance(ofB);
        double[] fromA = distance.fromChance(ofA);
        double[] fromB = distance.fromChance(ofB);
        double total = 0;
        double chance = 0;
        double unanimous = 0;
        for (int level = 0; level < ofA.length; level++) {
            double g = (fromA[level] + fromB[level]) / expected - 1;
            total += ofA[level];
            chance += ofA[level] * squaresFromB[level];
            unanimous += (ofA[level] + ofB[level]) / 2 * g * g;
        }
        return new KappaInterval(raters, chance / total, unanimous / total);
    }

    /** Adds {@code count} targets that have the same u and g. */
    void add(int count, double u, double g) {
        targets += count;
        sumU += count * u;
        sumUu += count * u * u;
        sumUg += count * u * g;
        sumGg += count * g * g;
    }

    /** The interval ends at 1, and at {@code least} unless the estimate is lower still. */
    Coefficient coefficient(double least, Confidence confidence) {
        double ratio = sumU / targets;
        if (targets < Coefficient.FEWEST_TARGETS) {
            return new Coefficient(1 - ratio, Double.NaN, Double.NaN, targets);
        }
        double t = confidence.t(targets - 1);
        return new Coefficient(
                1 - ratio, 1 - bound(ratio, Math.max(ratio, 1 - least), t), 1 - bound(ratio, 0, t), targets);
    }

    private double bound(double estimate, double end, double t) {
        double inside = estimate;
        double outside = end;
        // With many raters the variance would fall to 0 as θ rises, so the one at the estimate is a floor.
        double least = end > estimate ? variance(estimate) : 0;
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = (inside + outside) / 2;
            if ((middle - estimate) * (middle - estimate) <= t * t * Math.max(least, variance(middle)) / targets) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    /** The variance of a target's influence, if θ were {@code ratio}. */
    private double variance(double ratio) {
        // A few disagreements may all be small by chance, so their mean size includes one by a rater who guessed.
        double size = (sumUu + dissenter * dissenter * chanceSquares) / (sumU + dissenter);
        if (sumU == 0) {
            return ratio * (size - 2 * ratio + ratio * unanimousSquares);
        }
        double kept = Math.min(1, ratio * targets / sumU);
        double squares = kept * sumGg / targets + (1 - kept) * unanimousSquares;
        return ratio * (Math.max(size, sumUu / sumU) - 2 * ratio * sumUg / sumU + ratio * squares);
    }
}
