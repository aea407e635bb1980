package org.lexitally.engine.ops.study.calibrate;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.math.Moments;

/**
 * The survey regression estimator of a group's mean rating: ȳ + λ b (X̄ − x̄). There ȳ and x̄ are the weighted means of
 * the rated texts' ratings and scores, X̄ is the mean score of all texts, and b is the weighted least-squares slope.
 *
 * <p>λ, from 0 to 1, is the share of that slope which gives the least variance under the sample's strata. It is 1 for a
 * simple random sample. Strata that are bands of the score have used most of what it tells, and with the whole slope
 * the estimate would be less precise than that from the ratings alone.
 */
final class RegressionMean {
    final RatedGroup group;
    final StratifiedVariance design;

    /** It may lie off the scale. */
    final double value;

    final double variance;

    /** For each rated text, its weight in the estimate. The weights add up to 1, and give the group's mean score. */
    final double[] weights;

    /** For each rated text, its rating minus what its score predicts. */
    final double[] residuals;

    /** For each rated text, its weight times its residual. */
    final double[] terms;

    final boolean hasSlope;

    /** Without the score, it is the weighted mean of the ratings alone. */
    RegressionMean(RatedGroup group, boolean usesScore) {
        this.group = group;
        design = new StratifiedVariance(group);
        double[] shares = group.shares();
        WeightedValues x = WeightedValues.of(group.each(RatedText::score), shares);
        WeightedValues y = WeightedValues.of(group.each(RatedText::rating), shares);
        hasSlope = usesScore && x.varies() && !group.isFullyRated();
        double slope = hasSlope ? x.covariance(y) / x.variance() : 0;
        double used = hasSlope ? bestShare(slope, x.weighted(), y.weighted()) : 0;
        double gap = group.scores.mean() - x.mean();
        double pull = hasSlope ? used * gap / x.variance() : 0;
        value = y.mean() + used * slope * gap;
        weights = each(i -> shares[i] * (1 + pull * x.deviation(i)));
        double[] left = each(i -> y.deviation(i) - used * slope * x.deviation(i));
        double noise = Moments.ROUNDING * Math.sqrt(y.variance());
        residuals = each(i -> Math.abs(left[i]) < noise ? 0 : left[i]);
        terms = each(i -> weights[i] * residuals[i]);
        variance = design.covariance(terms, terms);
    }

    private double[] each(IntToDoubleFunction ofText) {
        return IntStream.range(0, group.rated.size()).mapToDouble(ofText).toArray();
    }

    private double bestShare(double slope, double[] scores, double[] ratings) {
        double ofScores = design.covariance(scores, scores);
        double unstratified = Arrays.stream(scores).map(term -> term * term).sum();
        // Where each stratum has one score, only rounding error is left of the scores' variance.
        if (slope == 0 || ofScores <= Moments.ROUNDING * unstratified) {
            return slope == 0 ? 1 : 0;
        }
        return Math.max(0, Math.min(1, design.covariance(scores, ratings) / ofScores / slope));
    }
}
