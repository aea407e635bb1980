package org.lexitally.engine.ops.score.words;

import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * How much more often a group uses a term than its reference does.
 *
 * @param g2 the likelihood ratio statistic, which is negative where the group uses the term less
 * @param logRatio the binary logarithm of the ratio of the two rates
 * @param error the standard error of the log ratio
 */
record Keyness(double g2, double p, double logRatio, double error) {
    private static final Keyness MISSING = new Keyness(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    private static final ChiSquaredDistribution CHI_SQUARED = ChiSquaredDistribution.of(1);

    /** What quanteda adds inside each logarithm. It raises G² by 0.002 for each million words. */
    private static final double EPSILON = 1e-9;

    /** From the term's count and the number of words, in the group and in the reference. */
    static Keyness of(double a, double groupWords, double b, double referenceWords) {
        if (groupWords == 0 || referenceWords == 0) {
            return MISSING;
        }
        double g2 = g2(a, b, groupWords - a, referenceWords - b);
        double inGroup = Math.max(a, 0.5);
        double inReference = Math.max(b, 0.5);
        return new Keyness(
                g2,
                Double.isNaN(g2) ? g2 : CHI_SQUARED.survivalProbability(Math.abs(g2)),
                Math.log(inGroup / groupWords / (inReference / referenceWords)) / Math.log(2),
                Math.sqrt(1 / inGroup - 1 / groupWords + 1 / inReference - 1 / referenceWords) / Math.log(2));
    }

    /**
     * G² = 2 Σ O ln(O / E), as quanteda.textstats 0.97.2 computes it by default. Where a cell expects fewer than 5, Yates's
     * correction moves each count half a unit toward its expectation, unless it is nearer than that.
     */
    private static double g2(double a, double b, double c, double d) {
        double n = a + b + c + d;
        double cross = a * d - b * c;
        boolean sparse = Math.min(a + b, c + d) * Math.min(a + c, b + d) / n < 5;
        double shift = sparse && Math.abs(cross) >= n / 2 ? Math.copySign(0.5, cross) : 0;
        double sum = cell(a - shift, (a + b) * (a + c) / n)
                + cell(b + shift, (a + b) * (b + d) / n)
                + cell(c + shift, (c + d) * (a + c) / n)
                + cell(d - shift, (c + d) * (b + d) / n);
        return cross > 0 ? 2 * sum : -2 * sum;
    }

    private static double cell(double observed, double expected) {
        return observed == 0 ? 0 : observed * Math.log(observed / expected + EPSILON);
    }
}
