package org.lexitally.engine.internal.math;

import static org.lexitally.engine.internal.math.DenseVectors.addMultiple;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Progress;

/**
 * The leading right singular vectors of a sparse matrix A, by randomized subspace iteration: a seeded random basis Q is
 * replaced a few times by an orthonormal basis of AᵀAQ, and the eigenvectors of QᵀAᵀAQ then give the directions within
 * it. AᵀAQ is summed row by row, so no dense matrix grows with the number of rows.
 */
public final class SingularVectors {
    private static final int SPARE_DIMENSIONS = 20;
    private static final int ITERATIONS = 3;
    private static final long SEED = 2019;

    /** Dense products take this many rows at a time, to fit the processor's cache and to notice a cancel soon. */
    private static final int BLOCK = 128;

    private final IntFunction<SparseVector> matrix;
    private final int rows;
    private final int columns;

    /** One row for each column of A. */
    private final DMatrixRMaj basis;

    /**
     * Where A has no more rows or columns than {@code dimensions}, nothing would be cut off, and there are no vectors.
     *
     * @param matrix gives each row of A, whose columns from {@code columns} on are left out. A is not all zeros.
     */
    public SingularVectors(IntFunction<SparseVector> matrix, int rows, int columns, int dimensions, Progress progress) {
        this.matrix = matrix;
        this.rows = rows;
        this.columns = columns;
        basis = Math.min(columns, rows) <= dimensions ? new DMatrixRMaj(columns, 0) : fit(dimensions, progress);
    }

    private DMatrixRMaj fit(int dimensions, Progress progress) {
        var q = new DMatrixRMaj(columns, dimensions + SPARE_DIMENSIONS);
        var random = new Random(SEED);
        Arrays.setAll(q.data, any -> random.nextDouble() - 0.5);
        for (int i = 0; i < ITERATIONS; i++) {
            progress.reached(i / (ITERATIONS + 1.0));
            DMatrixRMaj z = timesGram(q);
            q = times(z, Eigenvectors.leading(inner(z, z), z.numCols, true));
        }
        progress.reached(ITERATIONS / (ITERATIONS + 1.0));
        return times(q, Eigenvectors.leading(inner(q, timesGram(q)), dimensions, false));
    }

    /** A row's coordinates on the singular vectors. */
    public double[] project(SparseVector vector) {
        return project(vector, basis);
    }

    private double[] project(SparseVector vector, DMatrixRMaj onto) {
        double[] point = new double[onto.numCols];
        double[] row = new double[onto.numCols];
        for (int i = 0; i < vector.columns().length && vector.columns()[i] < columns; i++) {
            System.arraycopy(onto.data, vector.columns()[i] * row.length, row, 0, row.length);
            addMultiple(point, vector.weights()[i], row);
        }
        return point;
    }

    /** AᵀAQ. */
    private DMatrixRMaj timesGram(DMatrixRMaj q) {
        double[][] sums = new double[columns][q.numCols];
        for (int row = 0; row < rows; row++) {
            Cancel.check();
            SparseVector vector = matrix.apply(row);
            double[] point = project(vector, q);
            for (int i = 0; i < vector.columns().length && vector.columns()[i] < columns; i++) {
                addMultiple(sums[vector.columns()[i]], vector.weights()[i], point);
            }
        }
        return new DMatrixRMaj(sums);
    }

    private DMatrixRMaj block(DMatrixRMaj matrix, int from) {
        Cancel.check();
        return CommonOps_DDRM.extract(matrix, from, Math.min(from + BLOCK, columns), 0, matrix.numCols);
    }

    /** AᵀB, for two matrices with a row for each column of A. */
    private DMatrixRMaj inner(DMatrixRMaj a, DMatrixRMaj b) {
        var sum = new DMatrixRMaj(a.numCols, b.numCols);
        for (int from = 0; from < columns; from += BLOCK) {
            CommonOps_DDRM.multAddTransA(block(a, from), block(b, from), sum);
        }
        return sum;
    }

    private DMatrixRMaj times(DMatrixRMaj tall, DMatrixRMaj small) {
        var product = new DMatrixRMaj(columns, small.numCols);
        for (int from = 0; from < columns; from += BLOCK) {
            CommonOps_DDRM.insert(CommonOps_DDRM.mult(block(tall, from), small, null), product, from, 0);
        }
        return product;
    }
}
