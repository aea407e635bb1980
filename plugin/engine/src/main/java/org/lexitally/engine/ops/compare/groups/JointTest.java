package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.FDistribution;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** An F test that several means or effects are equal. All is NaN where there is none. */
record JointTest(double f, double df1, double df2, double p) {
    static final JointTest MISSING = new JointTest(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    /** Estimates count as dependent where the others leave less than this share of the variance of one. */
    private static final double SINGULAR = 1e-10;

    private static JointTest of(double f, int df1, double df2) {
        if (!Double.isFinite(f) || Double.isNaN(df2) || df2 <= 0) {
            return MISSING;
        }
        double p = Double.isInfinite(df2)
                ? ChiSquaredDistribution.of(df1).survivalProbability(f * df1)
                : FDistribution.of(df1, df2).survivalProbability(f);
        return new JointTest(f, df1, df2, p);
    }

    /**
     * Welch's (1951) test of independent estimates, each with its variance and that one's degrees of freedom. For means
     * it is R's {@code oneway.test}. With infinite degrees of freedom it is Cochran's Q, divided by its own.
     */
    static JointTest welch(double[] estimates, double[] variances, double[] dfs) {
        int k = estimates.length;
        if (k < 2) {
            return MISSING;
        }
        double precision =
                DoubleStream.of(variances).map(variance -> 1 / variance).sum();
        double mean = 0;
        double unevenness = 0;
        for (int i = 0; i < k; i++) {
            double share = 1 / variances[i] / precision;
            mean += share * estimates[i];
            unevenness += (1 - share) * (1 - share) / dfs[i];
        }
        double q = 0;
        for (int i = 0; i < k; i++) {
            q += (estimates[i] - mean) * (estimates[i] - mean) / variances[i];
        }
        double squareLessOne = (double) k * k - 1;
        return of(
                q / (k - 1) / (1 + 2 * (k - 2) * unevenness / squareLessOne), k - 1, squareLessOne / (3 * unevenness));
    }

    /**
     * Tests that all estimates are 0 by Hotelling's T², as clubSandwich's {@code Wald_test(test = "HTZ")}.
     *
     * @param df that of the covariance matrix
     */
    static JointTest hotelling(double[] estimates, double[][] covariances, double df) {
        int k = estimates.length;
        var cholesky = DecompositionFactory_DDRM.chol(k, true);
        if (k == 0 || !cholesky.decompose(new DMatrixRMaj(covariances))) {
            return MISSING;
        }
        DMatrixRMaj root = cholesky.getT(null);
        if (IntStream.range(0, k).anyMatch(i -> root.get(i, i) * root.get(i, i) <= SINGULAR * covariances[i][i])) {
            return MISSING;
        }
        double[] independent = estimates.clone();
        TriangularSolver_DDRM.solveL(root.data, independent, k);
        double df2 = df - k + 1;
        return of(dot(independent, independent) * df2 / (df * k), k, df2);
    }

    boolean isMissing() {
        return Double.isNaN(p);
    }
}
