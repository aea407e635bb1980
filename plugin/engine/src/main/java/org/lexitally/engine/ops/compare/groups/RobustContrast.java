package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.IdentityHashMap;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.lexitally.engine.api.Cancel;

/**
 * An estimate of a linear model with its bias-reduced cluster-robust variance, CR2 (Bell and McCaffrey 2002), as in
 * R's clubSandwich. With one row in each cluster that is HC2. All that it holds depends on the predictors alone, so it
 * serves every score.
 *
 * <p>The variance is the sum over the clusters of (w′e)², with e the residuals and w = (I − H)^−½ X a, where H is the
 * cluster's block of the hat matrix.
 */
final class RobustContrast {
    /** A leverage this near to 1 means that the model fits the cluster exactly, so that it leaves no residual. */
    private static final double EXACT_FIT = 1e-7;

    private static final double LARGEST_BIAS = 1e-6;

    final LinearModel model;
    final Clusters clusters;
    final double[] direction;
    final double[] weights;

    /** The estimate's variance where the errors are independent and have a variance of 1. */
    final double nominalVariance;

    private final IdentityHashMap<RobustContrast, ResidualOverlap> overlaps = new IdentityHashMap<>();

    private RobustContrast(LinearModel model, Clusters clusters, double[] direction) {
        this.model = model;
        this.clusters = clusters;
        this.direction = direction;
        weights = model.weights(direction);
        nominalVariance = dot(weights, weights);
    }

    /** Several at once, since they share the costly step. */
    static List<RobustContrast> of(LinearModel model, Clusters clusters, List<double[]> directions) {
        List<RobustContrast> contrasts = directions.stream()
                .map(direction -> new RobustContrast(model, clusters, direction))
                .toList();
        for (int cluster = 0; cluster < clusters.size() && !contrasts.isEmpty(); cluster++) {
            Cancel.check();
            correct(model, clusters.start(cluster), clusters.end(cluster), contrasts);
        }
        return contrasts;
    }

    /**
     * Multiplies one cluster's weights by (I − H)^−½. H is Q Q′ for the cluster's rows Q of the orthonormal basis, so
     * its eigenvectors come from Q, which has few columns however large the cluster is.
     */
    private static void correct(LinearModel model, int start, int end, List<RobustContrast> contrasts) {
        int size = end - start;
        var block = new DMatrixRMaj(size, model.basis.size());
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < block.numCols; column++) {
                block.set(row, column, model.weight(start + row, model.basis.get(column)));
            }
        }
        if (size == 1) {
            double stretch = stretch(dot(block.data, block.data));
            contrasts.forEach(contrast -> contrast.weights[start] *= stretch);
            return;
        }
        var svd = DecompositionFactory_DDRM.svd(size, block.numCols, true, false, true);
        if (!svd.decompose(block)) {
            throw new IllegalStateException("The singular values of a cluster did not converge.");
        }
        DMatrixRMaj vectors = svd.getU(null, false);
        for (int vector = 0; vector < svd.numberOfSingularValues(); vector++) {
            double singular = svd.getSingularValues()[vector];
            double growth = stretch(singular * singular) - 1;
            for (RobustContrast contrast : contrasts) {
                double along = 0;
                for (int row = 0; row < size; row++) {
                    along += vectors.get(row, vector) * contrast.weights[start + row];
                }
                for (int row = 0; row < size; row++) {
                    contrast.weights[start + row] += growth * along * vectors.get(row, vector);
                }
            }
        }
    }

    private static double stretch(double leverage) {
        return 1 - leverage < EXACT_FIT ? 0 : 1 / Math.sqrt(1 - leverage);
    }

    /** Each cluster's part of the estimate's error. Their squares add up to its variance. */
    double[] errors(LinearModel.Fit fit) {
        double[] residuals = fit.residuals();
        return clusters.sums(row -> weights[row] * residuals[row]);
    }

    ResidualOverlap overlap(RobustContrast other) {
        return overlaps.computeIfAbsent(other, key -> ResidualOverlap.of(this, other));
    }

    /** False where the estimate rests on a cluster that the model fits exactly, whose error no residual can show. */
    boolean isTestable() {
        return overlap(this).expected() > (1 - LARGEST_BIAS) * nominalVariance;
    }

    /** By Satterthwaite's rule. */
    double df() {
        return Math.max(1, nominalVariance * nominalVariance / overlap(this).parallel());
    }

    /** The degrees of freedom of Hotelling's T² for a joint test of orthonormal contrasts (Tipton and Pustejovsky 2015). */
    static double jointDf(List<RobustContrast> contrasts) {
        double variances = 0;
        for (int one = 0; one < contrasts.size(); one++) {
            for (int other = 0; other <= one; other++) {
                ResidualOverlap overlap = contrasts.get(one).overlap(contrasts.get(other));
                variances += (one == other ? 1 : 2) * (overlap.parallel() + overlap.crossed());
            }
        }
        return contrasts.size() * (contrasts.size() + 1) / variances;
    }
}
