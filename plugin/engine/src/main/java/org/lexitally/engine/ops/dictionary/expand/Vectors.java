package org.lexitally.engine.ops.dictionary.expand;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.math.SparseVector;

/** A vector for each family, of length 1, or all zeros where nothing is known. */
final class Vectors {
    private final SparseVector[] rows;
    private final int columns;

    /** Scales the rows in place. */
    Vectors(SparseVector[] rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        Arrays.stream(rows).forEach(row -> normalize(row.weights()));
    }

    /** Each row is empty or has all the columns. */
    static Vectors dense(double[][] rows) {
        int columns = Arrays.stream(rows).mapToInt(row -> row.length).max().orElse(0);
        int[] all = IntStream.range(0, columns).toArray();
        return new Vectors(
                Arrays.stream(rows)
                        .map(row -> new SparseVector(row.length == 0 ? new int[0] : all, row))
                        .toArray(SparseVector[]::new),
                columns);
    }

    static void normalize(double[] values) {
        double squares = 0;
        for (double value : values) {
            squares += value * value;
        }
        double length = Math.sqrt(squares);
        for (int i = 0; i < values.length && length > 0; i++) {
            values[i] /= length;
        }
    }

    int columns() {
        return columns;
    }

    SparseVector get(int family) {
        return rows[family];
    }

    /** Each family's cosine with the weighted mean of these. */
    double[] cosines(int[] families, IntToDoubleFunction weight) {
        Cancel.check();
        double[] mean = mean(families, weight);
        return Arrays.stream(rows).mapToDouble(row -> dot(row, mean)).toArray();
    }

    /** Which of the others is nearest to this family. */
    int nearest(int family, int[] others) {
        double[] own = mean(new int[] {family}, any -> 1);
        return IntStream.of(others)
                .boxed()
                .max(Comparator.comparingDouble(other -> dot(rows[other], own)))
                .orElseThrow();
    }

    private double[] mean(int[] families, IntToDoubleFunction weight) {
        double[] sum = new double[columns];
        for (int family : families) {
            SparseVector row = rows[family];
            double factor = weight.applyAsDouble(family);
            for (int i = 0; i < row.columns().length; i++) {
                sum[row.columns()[i]] += factor * row.weights()[i];
            }
        }
        normalize(sum);
        return sum;
    }

    private static double dot(SparseVector row, double[] dense) {
        double sum = 0;
        for (int i = 0; i < row.columns().length; i++) {
            sum += row.weights()[i] * dense[row.columns()[i]];
        }
        return sum;
    }
}
