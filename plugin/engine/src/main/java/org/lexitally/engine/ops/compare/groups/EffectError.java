package org.lexitally.engine.ops.compare.groups;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;

/**
 * What pooling needs to know of one stratum's effect.
 *
 * @param estimate d, or Fisher's z of r
 * @param weight goes by the numbers of texts alone. A weight from the estimated variance would favour a stratum whose
 *     variance came out small by chance.
 * @param df that of the variance
 * @param parts null where the variance is from a formula
 */
record EffectError(
        double estimate,
        double weight,
        double variance,
        double df,
        @Nullable ByCluster parts) {
    /**
     * Each cluster's part of the error of an effect that is a coefficient over an SD.
     *
     * @param ofCoefficient what the error of the coefficient adds
     * @param ofUnit what the error of the SD adds
     */
    @SuppressWarnings("ArrayRecordComponent")
    record ByCluster(RobustContrast contrast, double[] ofCoefficient, double[] ofUnit) {
        double covariance(ByCluster other) {
            double[] sum = {0};
            contrast.clusters.forEachShared(
                    other.contrast.clusters,
                    (own, others) -> sum[0] +=
                            ofCoefficient[own] * other.ofCoefficient[others] + ofUnit[own] * other.ofUnit[others]);
            return sum[0];
        }
    }

    /**
     * By the delta method, for a coefficient over an SD.
     *
     * @param errors each cluster's part of the error of the coefficient, and {@code scale} what turns it into the effect's
     * @param squares each cluster's part of the relative error of the SD's square, and {@code slope} how far the effect
     *     moves with the logarithm of the SD
     * @param clusters how many the SD rests on
     */
    static ByCluster byCluster(
            RobustContrast contrast, double[] errors, double scale, double[] squares, double slope, int clusters) {
        double factor = slope / 2 * Math.sqrt(clusters / (clusters - 1.0));
        Arrays.setAll(errors, cluster -> errors[cluster] * scale);
        Arrays.setAll(squares, cluster -> squares[cluster] * factor);
        return new ByCluster(contrast, errors, squares);
    }

    static EffectError robust(double estimate, double weight, ByCluster parts) {
        return new EffectError(estimate, weight, parts.covariance(parts), parts.contrast.df(), parts);
    }

    Interval limits(Confidence confidence) {
        return Interval.around(estimate, confidence.t(df) * Math.sqrt(variance));
    }
}
