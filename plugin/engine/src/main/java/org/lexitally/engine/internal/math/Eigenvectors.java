package org.lexitally.engine.internal.math;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** The eigenvectors of a symmetric matrix, by EJML. */
public final class Eigenvectors {
    /** An eigenvalue below this share of the largest is rounding error. */
    private static final double NEGLIGIBLE = 1e-13;

    private Eigenvectors() {}

    /**
     * The leading eigenvectors as columns. There are fewer than {@code most} where the matrix has a lower rank. Z times
     * those of ZᵀZ, divided by the roots of their values ({@code overRoots}), is orthonormal.
     */
    public static DMatrixRMaj leading(DMatrixRMaj symmetric, int most, boolean overRoots) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = decompose(symmetric, true);
        double[] values = values(eigen);
        double least = NEGLIGIBLE * Arrays.stream(values).max().orElseThrow();
        int[] leading = IntStream.range(0, values.length)
                .filter(i -> values[i] > least)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -values[i]))
                .limit(most)
                .mapToInt(Integer::intValue)
                .toArray();
        var columns = new DMatrixRMaj(values.length, leading.length);
        for (int column = 0; column < leading.length; column++) {
            DMatrixRMaj vector = eigen.getEigenVector(leading[column]);
            CommonOps_DDRM.divide(vector, overRoots ? Math.sqrt(values[leading[column]]) : 1);
            CommonOps_DDRM.insert(vector, columns, 0, column);
        }
        return columns;
    }

    /** All eigenvalues, the largest first. The matrix stays as it is. */
    public static double[] values(DMatrixRMaj symmetric) {
        return Arrays.stream(values(decompose(symmetric.copy(), false)))
                .boxed()
                .sorted(Comparator.reverseOrder())
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    private static double[] values(EigenDecomposition_F64<DMatrixRMaj> eigen) {
        return IntStream.range(0, eigen.getNumberOfEigenvalues())
                .mapToDouble(i -> eigen.getEigenvalue(i).real)
                .toArray();
    }

    private static EigenDecomposition_F64<DMatrixRMaj> decompose(DMatrixRMaj symmetric, boolean withVectors) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(symmetric.numRows, withVectors, true);
        if (!eigen.decompose(symmetric)) {
            throw new IllegalStateException("The eigenvalues did not converge");
        }
        return eigen;
    }
}
