package org.lexitally.engine.ops.compare.agreement;

import org.lexitally.engine.internal.math.Confidence;

/**
 * The limits of a coefficient 1 − θ, where θ is the observed disagreement over the expected one. Like Wilson's limits
 * of a share, they hold each θ that lies within t standard errors of the estimate, where the standard error is the one
 * at that θ. The error at the estimate alone is too small near perfect agreement and for a rare rating, and may be 0.
 *
 * <p>A target's influence on θ is u − θ g. Its disagreement is u, and its part in the expected disagreement is g, both
 * in units of the latter. A lower θ is reached by mixing in targets whose raters all agree, and a higher one by making
 * the disagreements more frequent.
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
        // One rater who disagrees with the others does so in this share of the pairs.
        dissenter = 2 / raters;
        this.chanceSquares = chanceSquares;
        this.unanimousSquares = unanimousSquares;
    }

    /**
     * For ratings that two sides give so often. For all raters together, both sides are the same.
     *
     * @param expected the disagreement by chance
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

    /** Adds so many targets that are alike. */
    void add(int count, double u, double g) {
        targets += count;
        sumU += count * u;
        sumUu += count * u * u;
        sumUg += count * u * g;
        sumGg += count * g * g;
    }

    /** The limits end at 1, and at {@code least} or a value that lies below it. */
    Coefficient coefficient(double least, Confidence confidence) {
        double ratio = sumU / targets;
        if (targets < Coefficient.FEWEST_TARGETS) {
            return new Coefficient(1 - ratio, Double.NaN, Double.NaN, targets);
        }
        double t = confidence.t(targets - 1);
        return new Coefficient(
                1 - ratio, 1 - limit(ratio, Math.max(ratio, 1 - least), t), 1 - limit(ratio, 0, t), targets);
    }

    private double limit(double estimate, double end, double t) {
        double inside = estimate;
        double outside = end;
        // With many raters, disagreements that were more frequent would soon seem to leave no variance at all.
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

    /** Of a target's influence, if θ were this. */
    private double variance(double ratio) {
        // A few disagreements may all be small ones, so their size counts one more, by a rater who guessed.
        double size = (sumUu + dissenter * dissenter * chanceSquares) / (sumU + dissenter);
        if (sumU == 0) {
            return ratio * (size - 2 * ratio + ratio * unanimousSquares);
        }
        double kept = Math.min(1, ratio * targets / sumU);
        double squares = kept * sumGg / targets + (1 - kept) * unanimousSquares;
        return ratio * (Math.max(size, sumUu / sumU) - 2 * ratio * sumUg / sumU + ratio * squares);
    }
}
