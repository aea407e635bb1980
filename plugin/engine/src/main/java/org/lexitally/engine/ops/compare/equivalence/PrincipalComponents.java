package org.lexitally.engine.ops.compare.equivalence;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lexitally.engine.internal.math.Eigenvectors;

/** The first two principal components of centred rows, as R's {@code prcomp} gives them. */
final class PrincipalComponents {
    static final int COUNT = 2;

    /** A component that the rows do not have, as with a single category, has loadings of 0. */
    private final DMatrixRMaj loadings;

    private final double[] shares = new double[COUNT];

    PrincipalComponents(double[][] centred) {
        var rows = new DMatrixRMaj(centred);
        DMatrixRMaj products = CommonOps_DDRM.multTransA(rows, rows, null);
        DMatrixRMaj vectors = Eigenvectors.leading(products, COUNT, false);
        loadings = new DMatrixRMaj(rows.numCols, COUNT);
        for (int component = 0; component < vectors.numCols; component++) {
            DMatrixRMaj vector = CommonOps_DDRM.extractColumn(vectors, component, null);
            // The sign is arbitrary. With the largest loading positive, like data give a like figure.
            if (CommonOps_DDRM.elementMax(vector) < -CommonOps_DDRM.elementMin(vector)) {
                CommonOps_DDRM.changeSign(vector);
            }
            CommonOps_DDRM.insert(vector, loadings, 0, component);
            shares[component] = CommonOps_DDRM.dot(vector, CommonOps_DDRM.mult(products, vector, null))
                    / CommonOps_DDRM.trace(products);
        }
    }

    double[][] project(double[][] rows) {
        return CommonOps_DDRM.mult(new DMatrixRMaj(rows), loadings, null).get2DData();
    }

    /** Such as {@code PC1 (23% of the variance)}, for component 0. */
    String title(int component) {
        return "PC" + (component + 1) + " (" + Math.round(100 * shares[component]) + "% of the variance)";
    }
}
