package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;

/**
 * The confidence limits of a mean rating. The estimate ± t standard errors is too short on one side where an emotion is
 * rare, since a sample that has too few such texts also has too small an error. So, as in Wilson's interval for a
 * proportion, each limit μ lies t standard errors away by the variance at μ itself: V + k (h(μ) − h(estimate)), where
 * h(μ) = (μ − lowest)(highest − μ) and 1/k is the effective sample size.
 */
final class WilsonLimits {
    /** The estimate, moved onto the scale if it lay off it. */
    final double value;

    final double variance;
    final int df;

    private final RatingScale scale;
    private final double k;
    private final List<Uniform> uniform = new ArrayList<>();
    private final Map<SampledStratum, Double> loadings;

    /**
     * The group's texts in a stratum whose sample shows no variation, and so no variance, though its other texts may
     * differ. A limit leaves room for as many of those as Wilson's interval for 0 of n does.
     *
     * @param share their share of the group
     * @param n the number rated, enlarged by the finite population correction
     */
    private record Uniform(double share, double n, double rating) {
        double margin(double t, double end) {
            return share * Math.abs(end - rating) * t * t / (n + t * t);
        }
    }

    WilsonLimits(RegressionMean mean, RatingScale scale) {
        this.scale = scale;
        value = scale.clamp(mean.value);
        variance = mean.variance;
        loadings = mean.design.loadings(mean.terms);
        df = degreesOfFreedom(mean);
        double[] shares = mean.group.shares();
        double[] ratings = mean.group.each(RatedText::rating);
        mean.design.places.forEach((stratum, texts) -> {
            Moments own = Moments.of(texts.stream().mapToDouble(i -> ratings[i]).toArray());
            if (own.squares() == 0 || texts.stream().allMatch(i -> mean.residuals[i] == 0)) {
                double share = texts.stream().mapToDouble(i -> shares[i]).sum();
                uniform.add(new Uniform(share, texts.size() / stratum.unratedShare(), own.mean()));
            }
        });
        k = variance == 0 ? 0 : inverseSampleSize(mean, shares);
    }

    /**
     * Twice Satterthwaite's, which fall where a few texts cause most of the variance. Wilson's form makes up for part of
     * that already, and with Satterthwaite's own the intervals of rare ratings are too wide.
     */
    private static int degreesOfFreedom(RegressionMean mean) {
        long centres = mean.design.places.keySet().stream()
                .filter(stratum -> stratum.rated > 1)
                .count();
        long most = mean.terms.length - Math.max(1, centres) - (mean.hasSlope ? 1 : 0);
        double instability = mean.design.instability(mean.terms);
        double df = instability > 0 ? 4 * mean.variance * mean.variance / instability : Double.POSITIVE_INFINITY;
        return (int) Math.max(1, Math.min((double) most, df));
    }

    /**
     * By the larger of the variance and of what it would be if the residuals were as large in every stratum (Kish). The
     * sample counts as no smaller than if each text had the largest weight.
     */
    private double inverseSampleSize(RegressionMean mean, double[] shares) {
        double squaredShares = 0;
        double squaredResiduals = 0;
        double heaviest = 0;
        for (int i = 0; i < shares.length; i++) {
            squaredShares +=
                    shares[i] * shares[i] * mean.group.rated.get(i).stratum().unratedShare();
            squaredResiduals += shares[i] * mean.residuals[i] * mean.residuals[i];
            heaviest = Math.max(heaviest, Math.abs(mean.weights[i]));
        }
        double h = (value - scale.lowest()) * (scale.highest() - value);
        return h > 0 ? Math.min(heaviest, Math.max(variance, squaredShares * squaredResiduals) / h) : heaviest;
    }

    /** How far the lower limit lies below the estimate, at this critical value. */
    double below(double t) {
        return margin(t, scale.lowest(), scale.highest());
    }

    double above(double t) {
        return margin(t, scale.highest(), scale.lowest());
    }

    /** The positive root of δ² = t² (V + k δ (ahead − behind) − k δ²), with the distances to the ends of the scale. */
    private double margin(double t, double end, double otherEnd) {
        double ahead = Math.abs(end - value);
        double a = 1 + t * t * k;
        double b = t * t * k * (ahead - Math.abs(otherEnd - value));
        double margin = (b + Math.sqrt(b * b + 4 * a * t * t * variance)) / (2 * a);
        for (Uniform stratum : uniform) {
            margin = Math.max(margin, stratum.margin(t, end));
        }
        return Math.min(ahead, margin);
    }

    Interval interval(Confidence confidence) {
        double t = confidence.t(df);
        return new Interval(scale.clamp(value - below(t)), scale.clamp(value + above(t)));
    }

    /** With the estimate of another group. It is 0 unless the two share a stratum. */
    double covariance(WilsonLimits other) {
        return -loadings.entrySet().stream()
                .mapToDouble(own -> own.getValue() * other.loadings.getOrDefault(own.getKey(), 0.0))
                .sum();
    }
}
