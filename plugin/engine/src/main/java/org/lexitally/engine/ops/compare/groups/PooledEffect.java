package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;

/**
 * The weighted mean of the effects of two or more strata, as d or Fisher's z, and the test that they are equal. It
 * speaks of these strata alone, as a fixed-effects meta-analysis does.
 */
record PooledEffect(TestedEffect mean, JointTest heterogeneity) {
    /** For strata that share no person. The degrees of freedom are Welch and Satterthwaite's. */
    static PooledEffect ofIndependent(List<EffectError> strata, Confidence confidence) {
        double[] shares = shares(strata);
        double[] variances = each(strata, EffectError::variance);
        double variance = 0;
        double squares = 0;
        for (int i = 0; i < shares.length; i++) {
            double part = shares[i] * shares[i] * variances[i];
            variance += part;
            squares += part * part / strata.get(i).df();
        }
        return new PooledEffect(
                mean(strata, variance, variance * variance / squares, confidence),
                JointTest.welch(each(strata, EffectError::estimate), variances, each(strata, EffectError::df)));
    }

    /**
     * For clusters, which may have texts in several strata. The degrees of freedom are those that clubSandwich gives one
     * regression of the standardized scores in which each stratum has its own coefficients.
     */
    static PooledEffect ofClustered(List<EffectError> strata, Confidence confidence) {
        int k = strata.size();
        List<EffectError.ByCluster> parts = strata.stream()
                .map(stratum -> Objects.requireNonNull(stratum.parts()))
                .toList();
        double[] shares = shares(strata);
        double[] nominal = parts.stream()
                .mapToDouble(part -> part.contrast().nominalVariance)
                .toArray();
        double precision =
                DoubleStream.of(nominal).map(variance -> 1 / variance).sum();
        double[][] covariances = new double[k][k];
        double variance = 0;
        double nominalVariance = 0;
        double squares = 0;
        double jointSquares = 0;
        for (int i = 0; i < k; i++) {
            nominalVariance += shares[i] * shares[i] * nominal[i];
            for (int j = 0; j <= i; j++) {
                int twice = i == j ? 1 : 2;
                covariances[i][j] = parts.get(i).covariance(parts.get(j));
                covariances[j][i] = covariances[i][j];
                variance += twice * shares[i] * shares[j] * covariances[i][j];
                double overlap = twice
                        * parts.get(i)
                                .contrast()
                                .overlap(parts.get(j).contrast())
                                .parallel();
                squares += Math.pow(shares[i] * shares[j], 2) * overlap;
                jointSquares += overlap
                        * (Math.pow(spread(nominal, precision, i, j), 2)
                                + spread(nominal, precision, i, i) * spread(nominal, precision, j, j));
            }
        }
        return new PooledEffect(
                mean(strata, variance, nominalVariance * nominalVariance / squares, confidence),
                equality(each(strata, EffectError::estimate), covariances, k * (k - 1.0) / jointSquares));
    }

    /** A cell of the matrix whose quadratic form is the weighted sum of squares of the effects around their mean. */
    private static double spread(double[] variances, double precision, int i, int j) {
        return (i == j ? 1 / variances[i] : 0) - 1 / (variances[i] * variances[j] * precision);
    }

    /** Tests the differences of the other effects from the first. */
    private static JointTest equality(double[] effects, double[][] covariances, double df) {
        double[] differences = new double[effects.length - 1];
        double[][] ofDifferences = new double[differences.length][differences.length];
        for (int i = 1; i < effects.length; i++) {
            differences[i - 1] = effects[i] - effects[0];
            for (int j = 1; j < effects.length; j++) {
                ofDifferences[i - 1][j - 1] =
                        covariances[i][j] - covariances[i][0] - covariances[0][j] + covariances[0][0];
            }
            if (ofDifferences[i - 1][i - 1] <= Moments.ROUNDING * covariances[i][i]) {
                return JointTest.MISSING;
            }
        }
        return JointTest.hotelling(differences, ofDifferences, df);
    }

    private static TestedEffect mean(List<EffectError> strata, double variance, double df, Confidence confidence) {
        double mean = dot(shares(strata), each(strata, EffectError::estimate));
        if (variance <= Moments.ROUNDING * strata.get(0).variance() * Math.pow(shares(strata)[0], 2)) {
            return TestedEffect.untested(mean);
        }
        double error = Math.sqrt(variance);
        return TestedEffect.of(mean, Interval.around(mean, confidence.t(df) * error), mean / error, df);
    }

    private static double[] shares(List<EffectError> strata) {
        double total = strata.stream().mapToDouble(EffectError::weight).sum();
        return each(strata, stratum -> stratum.weight() / total);
    }

    private static double[] each(List<EffectError> strata, ToDoubleFunction<EffectError> number) {
        return strata.stream().mapToDouble(number).toArray();
    }
}
