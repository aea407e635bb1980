package org.lexitally.engine.ops.text.align;

import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.internal.math.Eigenvectors;

/**
 * The leading right singular vectors of the matrix A of texts by words, by randomized subspace iteration: a seeded
 * random basis Q is replaced a few times by an orthonormal basis of AᵀAQ, and the eigenvectors of QᵀAᵀAQ then give the
 * directions within it. AᵀAQ is summed text by text, so no dense matrix grows with the number of texts.
 */
final class LatentSpace {
    /** Only the commonest words are used. Rarer ones hardly affect the leading dimensions, and cost as much. */
    private static final int MOST_WORDS = 20_000;

    private static final int SPARE_DIMENSIONS = 20;
    private static final int ITERATIONS = 3;
    private static final long SEED = 2019;

    /** A text with a squared length below this lies outside the space. */
    private static final double OUTSIDE = 1e-6;

    /** Dense products take this many rows at a time, to fit the processor's cache and to notice a cancel soon. */
    private static final int BLOCK = 128;

    private final TfIdfVectors texts;
    private final int words;

    /** One row for each word. */
    private final DMatrixRMaj basis;

    LatentSpace(TfIdfVectors texts, int dimensions, Progress progress) {
        this.texts = texts;
        words = Math.min(texts.vocabulary(), MOST_WORDS);
        // With so few texts or words nothing would be cut off, and the space of all words gives the same cosines.
        basis = Math.min(words, texts.size()) <= dimensions ? new DMatrixRMaj(words, 0) : fit(dimensions, progress);
    }

    private DMatrixRMaj fit(int dimensions, Progress progress) {
        var q = new DMatrixRMaj(words, dimensions + SPARE_DIMENSIONS);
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

    /** The cosine of two texts that have words. Where one lies outside the space, their words are compared directly. */
    double cosine(int one, int other) {
        double[] a = project(texts.get(one), basis);
        double[] b = project(texts.get(other), basis);
        double aa = dot(a, a);
        double bb = dot(b, b);
        double cosine = aa < OUTSIDE || bb < OUTSIDE ? texts.cosine(one, other) : dot(a, b) / Math.sqrt(aa * bb);
        return Math.max(-1, Math.min(1, cosine));
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private double[] project(TfIdfVectors.SparseVector vector, DMatrixRMaj onto) {
        double[] point = new double[onto.numCols];
        double[] row = new double[onto.numCols];
        for (int i = 0; i < vector.words().length && vector.words()[i] < words; i++) {
            System.arraycopy(onto.data, vector.words()[i] * row.length, row, 0, row.length);
            addMultiple(point, vector.weights()[i], row);
        }
        return point;
    }

    /** AᵀAQ. */
    private DMatrixRMaj timesGram(DMatrixRMaj q) {
        double[][] sums = new double[words][q.numCols];
        for (int text = 0; text < texts.size(); text++) {
            Cancel.check();
            TfIdfVectors.SparseVector vector = texts.get(text);
            double[] point = project(vector, q);
            for (int i = 0; i < vector.words().length && vector.words()[i] < words; i++) {
                addMultiple(sums[vector.words()[i]], vector.weights()[i], point);
            }
        }
        return new DMatrixRMaj(sums);
    }

    /** Java turns this loop into vector instructions only where both arrays are read from their start. */
    private static void addMultiple(double[] sum, double factor, double[] values) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * values[i];
        }
    }

    private DMatrixRMaj block(DMatrixRMaj matrix, int from) {
        Cancel.check();
        return CommonOps_DDRM.extract(matrix, from, Math.min(from + BLOCK, words), 0, matrix.numCols);
    }

    /** AᵀB, for two matrices with a row for each word. */
    private DMatrixRMaj inner(DMatrixRMaj a, DMatrixRMaj b) {
        var sum = new DMatrixRMaj(a.numCols, b.numCols);
        for (int from = 0; from < words; from += BLOCK) {
            CommonOps_DDRM.multAddTransA(block(a, from), block(b, from), sum);
        }
        return sum;
    }

    private DMatrixRMaj times(DMatrixRMaj tall, DMatrixRMaj small) {
        var product = new DMatrixRMaj(words, small.numCols);
        for (int from = 0; from < words; from += BLOCK) {
            CommonOps_DDRM.insert(CommonOps_DDRM.mult(block(tall, from), small, null), product, from, 0);
        }
        return product;
    }
}
