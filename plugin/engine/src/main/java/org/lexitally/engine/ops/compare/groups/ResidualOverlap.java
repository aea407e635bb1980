package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lexitally.engine.api.Cancel;

/**
 * The sums that the degrees of freedom of robust variances come from. For contrasts s and t, let P(s, t) have in cell
 * (g, h) the covariance of cluster g's error in s and cluster h's in t, if the rows' errors are independent with
 * variance 1. That is w′w on the diagonal, less (X′w)′ (X′X)⁻¹ (X′w) everywhere. P has a row for each cluster and is
 * never formed: the sums need one pass through the rows.
 *
 * @param expected the trace of P(s, t)
 * @param parallel the sum of the products of the cells of P(s, s) and P(t, t). Only this one is known for contrasts of
 *     two models, where it is 0 unless they share clusters.
 * @param crossed the same for P(s, t) and P(t, s)
 */
record ResidualOverlap(double expected, double parallel, double crossed) {
    @SuppressWarnings("ReferenceEquality")
    static ResidualOverlap of(RobustContrast one, RobustContrast other) {
        boolean sameModel = one.model == other.model;
        var s = new ClusterTotals(one);
        var t = new ClusterTotals(other);
        var products = new DMatrixRMaj(one.model.columns, other.model.columns);
        double[] diagonal = new double[3];
        one.clusters.forEachShared(other.clusters, (own, others) -> {
            Cancel.check();
            s.load(own);
            t.load(others);
            s.addProducts(t, products);
            double ofS = s.weightProducts(s);
            double ofT = t.weightProducts(t);
            diagonal[1] += ofS * ofT - ofS * t.fitted(t) - ofT * s.fitted(s);
            if (sameModel) {
                double ofBoth = s.weightProducts(t);
                double fitted = s.fitted(t);
                diagonal[0] += ofBoth - fitted;
                diagonal[2] += ofBoth * (ofBoth - 2 * fitted);
            }
        });
        DMatrixRMaj half = CommonOps_DDRM.mult(basis(one.model), products, null);
        DMatrixRMaj whole = CommonOps_DDRM.multTransB(half, basis(other.model), null);
        double parallel = diagonal[1] + dot(whole.data, whole.data);
        return sameModel
                ? new ResidualOverlap(
                        diagonal[0],
                        parallel,
                        diagonal[2] + dot(whole.data, CommonOps_DDRM.transpose(whole, null).data))
                : new ResidualOverlap(Double.NaN, parallel, Double.NaN);
    }

    private static DMatrixRMaj basis(LinearModel model) {
        return new DMatrixRMaj(model.basis.toArray(double[][]::new));
    }

    /** X′w of one cluster at a time, in just the columns that its rows use. */
    private static final class ClusterTotals {
        private final RobustContrast contrast;
        private final double[] totals;
        private final boolean[] isUsed;
        private final int[] used;
        private int count;
        private int start;
        private int end;

        ClusterTotals(RobustContrast contrast) {
            this.contrast = contrast;
            totals = new double[contrast.model.columns];
            isUsed = new boolean[totals.length];
            used = new int[totals.length];
        }

        void load(int cluster) {
            while (count > 0) {
                int column = used[--count];
                isUsed[column] = false;
                totals[column] = 0;
            }
            LinearModel model = contrast.model;
            start = contrast.clusters.start(cluster);
            end = contrast.clusters.end(cluster);
            for (int row = start; row < end; row++) {
                for (int entry = row * model.width; entry < (row + 1) * model.width; entry++) {
                    int column = model.columnOfEntry[entry];
                    if (!isUsed[column]) {
                        isUsed[column] = true;
                        used[count++] = column;
                    }
                    totals[column] += model.valueOfEntry[entry] * contrast.weights[row];
                }
            }
        }

        void addProducts(ClusterTotals other, DMatrixRMaj sums) {
            for (int i = 0; i < count; i++) {
                for (int j = 0; j < other.count; j++) {
                    sums.data[used[i] * sums.numCols + other.used[j]] += totals[used[i]] * other.totals[other.used[j]];
                }
            }
        }

        /** w′w, with a contrast of the same model. */
        double weightProducts(ClusterTotals other) {
            double sum = 0;
            for (int row = start; row < end; row++) {
                sum += contrast.weights[row] * other.contrast.weights[row];
            }
            return sum;
        }

        /** (X′w)′ (X′X)⁻¹ (X′w), with a contrast of the same model. */
        double fitted(ClusterTotals other) {
            double sum = 0;
            for (int i = 0; i < count; i++) {
                double[] inverse = contrast.model.inverse[used[i]];
                for (int j = 0; j < other.count; j++) {
                    sum += totals[used[i]] * inverse[other.used[j]] * other.totals[other.used[j]];
                }
            }
            return sum;
        }
    }
}
