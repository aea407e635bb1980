package org.lexitally.engine.ops.score.themes;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.lexitally.engine.api.Cancel;

/**
 * The varimax rotation with Kaiser normalization. It starts and stops where R's {@code stats::varimax} does, since
 * further steps would still move loadings in their second decimal, and users compare with R.
 */
final class Varimax {
    private static final int MOST_STEPS = 1000;

    /** It stops once a step improves the criterion by less than this share. */
    private static final double TOLERANCE = 1e-5;

    /** A shorter row is rounding error, which normalizing would blow up. */
    private static final double SHORTEST_ROW = 1e-10;

    private Varimax() {}

    /** The rotated loadings, with a row for each variable. */
    static DMatrixRMaj rotate(DMatrixRMaj loadings) {
        DMatrixRMaj normalized = loadings.copy();
        double[] lengths = CommonOps_DDRM.sumRows(squares(loadings), null).data;
        Arrays.setAll(lengths, row -> Math.max(SHORTEST_ROW, Math.sqrt(lengths[row])));
        CommonOps_DDRM.divideRows(lengths, normalized);

        int size = loadings.numCols;
        DMatrixRMaj rotation = CommonOps_DDRM.identity(size);
        var svd = DecompositionFactory_DDRM.svd(size, size, true, true, false);
        double criterion = 0;
        for (int step = 0; step < MOST_STEPS; step++) {
            Cancel.check();
            if (!svd.decompose(gradient(normalized, rotation))) {
                throw new IllegalStateException("The singular values did not converge");
            }
            CommonOps_DDRM.multTransB(svd.getU(null, false), svd.getV(null, false), rotation);
            double before = criterion;
            criterion = Arrays.stream(svd.getSingularValues(), 0, size).sum();
            if (criterion < before * (1 + TOLERANCE)) {
                break;
            }
        }
        return CommonOps_DDRM.mult(loadings, rotation, null);
    }

    /** Xᵀ(Z³ − Z diag(mean of Z² in each column)), where Z is X rotated. The nearest rotation to it is the next. */
    private static DMatrixRMaj gradient(DMatrixRMaj normalized, DMatrixRMaj rotation) {
        DMatrixRMaj rotated = CommonOps_DDRM.mult(normalized, rotation, null);
        double[] sums = sumsOfSquares(rotated);
        for (int row = 0; row < rotated.numRows; row++) {
            for (int column = 0; column < rotated.numCols; column++) {
                double z = rotated.get(row, column);
                rotated.set(row, column, z * (z * z - sums[column] / rotated.numRows));
            }
        }
        return CommonOps_DDRM.multTransA(normalized, rotated, null);
    }

    /** One for each column. */
    static double[] sumsOfSquares(DMatrixRMaj matrix) {
        return CommonOps_DDRM.sumCols(squares(matrix), null).data;
    }

    private static DMatrixRMaj squares(DMatrixRMaj matrix) {
        return CommonOps_DDRM.elementMult(matrix, matrix, null);
    }
}
