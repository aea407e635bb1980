package org.lexitally.engine.internal.math;

/** The two-way analysis of variance of n targets that k raters have each rated once. */
public record MeanSquares(int n, int k, double targets, double raters, double residual) {

    /**
     * From values by rater and target, with none missing. Each sum of squares is taken over differences that cancel
     * the other effects, and never as what is left of the total, so that a small one keeps its digits.
     */
    public static MeanSquares of(double[][] values) {
        int k = values.length;
        int n = values[0].length;
        double[] targetLevels = new double[n];
        double[] raterLevels = new double[k];
        double[][] residuals = new double[k][n];
        double[] residualMeans = new double[n];
        double magnitude = 0;
        for (int rater = 0; rater < k; rater++) {
            double[] own = values[rater];
            double[] gaps = residuals[rater];
            for (int target = 0; target < n; target++) {
                magnitude = Math.max(magnitude, Math.abs(own[target]));
                targetLevels[target] += own[target] - own[0];
                gaps[target] = own[target] - values[0][target];
            }
            Moments gap = Moments.of(gaps);
            raterLevels[rater] = gap.mean();
            for (int target = 0; target < n; target++) {
                gaps[target] = gap.deviation(gaps[target]);
                residualMeans[target] += gaps[target] / k;
            }
        }
        double residualSquares = 0;
        for (double[] gaps : residuals) {
            for (int target = 0; target < n; target++) {
                double residual = gaps[target] - residualMeans[target];
                residualSquares += residual * residual;
            }
        }
        double cells = (double) n * k;
        return new MeanSquares(
                n,
                k,
                Moments.withoutRounding(Moments.of(targetLevels).squares() / k, cells, magnitude) / (n - 1),
                Moments.withoutRounding(Moments.of(raterLevels).squares() * n, cells, magnitude) / (k - 1),
                Moments.withoutRounding(residualSquares, cells, magnitude) / (n - 1) / (k - 1));
    }

    /** ICC(3,1). */
    public double consistency() {
        return icc(targets, residual, k, 0);
    }

    /**
     * (MST − error) / (MST + (m − 1) error + m level), where m is k for one rater and 1 for their mean, and level is
     * the raters' variance (MSR − MSE) / n in the absolute model. The denominator estimates a variance. Where it is
     * not positive the ICC is missing: the quotient would be infinite, or above 1 for raters who disagree most.
     */
    public static double icc(double targets, double error, double m, double level) {
        double total = targets + (m - 1) * error + m * level;
        return total > Moments.ROUNDING * Math.abs(m * level) ? (targets - error) / total : Double.NaN;
    }

    /** The mean square within targets, which pools the raters' and the residual one. */
    public double within() {
        return (raters + (n - 1) * residual) / n;
    }
}
