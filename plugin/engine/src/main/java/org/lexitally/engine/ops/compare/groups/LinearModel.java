package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.addMultiple;
import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.math.Moments;

/**
 * Least squares on an intercept and some predictors, for any number of scores. As in R's {@code lm}, a column that the
 * earlier ones determine is dropped. A row has one entry for each predictor, so that a predictor with many levels
 * costs no more than a numeric one.
 *
 * <p>A <i>direction</i> is a vector a with a number for each column. It stands for the estimate (X a)′ y.
 */
final class LinearModel {
    /** A column is dropped where the earlier ones leave less than this share of its sum of squares. */
    private static final double COLLINEAR = 1e-9;

    /** A sum of squares below this share of the score's own is rounding error. */
    private static final double ROUNDING = 1e-18;

    final int rows;
    final int columns;

    /** The entries in a row: the intercept's, and one for each predictor. */
    final int width;

    /** The column and the value of each entry, row after row. */
    final int[] columnOfEntry;

    final double[] valueOfEntry;

    /** Directions whose X a are orthonormal, one for each column that is kept. */
    final List<double[]> basis = new ArrayList<>();

    /** The inverse of X′X, with zeros for the dropped columns. */
    final double[][] inverse;

    /** For the intercept, each predictor and the end: where its columns start, and where its part of the basis does. */
    private final int[] firstColumn;

    private final int[] firstDirection;

    /**
     * One score's regression.
     *
     * @param products X′y
     * @param squares the sum of the squared residuals
     * @param total the sum of squares around the mean
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Fit(double[] products, double[] residuals, double squares, double total) {
        double estimate(double[] direction) {
            return dot(direction, products);
        }

        boolean isRounding(double sumOfSquares) {
            return sumOfSquares <= ROUNDING * total;
        }
    }

    LinearModel(int rows, List<Predictor> predictors) {
        this.rows = rows;
        width = predictors.size() + 1;
        columnOfEntry = new int[Math.multiplyExact(rows, width)];
        valueOfEntry = new double[columnOfEntry.length];
        firstColumn = new int[width + 1];
        firstDirection = new int[width + 1];
        firstColumn[1] = 1;
        IntStream.range(0, rows).forEach(row -> valueOfEntry[row * width] = 1);
        for (int term = 1; term < width; term++) {
            Predictor predictor = predictors.get(term - 1);
            firstColumn[term + 1] = firstColumn[term] + Math.max(1, predictor.levels());
            enter(term, predictor);
        }
        columns = firstColumn[width];
        inverse = new double[columns][columns];
        double[][] products = crossProducts();
        for (int term = 0; term < width; term++) {
            for (int column = firstColumn[term]; column < firstColumn[term + 1]; column++) {
                orthogonalize(column, products[column]);
            }
            firstDirection[term + 1] = basis.size();
        }
    }

    /** Numbers become z-scores, which keeps X′X well conditioned. The baseline's column stays empty. */
    private void enter(int term, Predictor predictor) {
        Moments moments = Moments.of(predictor.values());
        double sd = moments.sd();
        int baseline =
                rows == 0 || IntStream.range(0, rows).anyMatch(row -> predictor.level(row) == predictor.baseline())
                        ? predictor.baseline()
                        : predictor.level(0);
        for (int row = 0, entry = term; row < rows; row++, entry += width) {
            if (predictor.isNumeric()) {
                columnOfEntry[entry] = firstColumn[term];
                valueOfEntry[entry] = sd > 0 ? moments.deviation(predictor.values()[row]) / sd : 0;
            } else {
                columnOfEntry[entry] = firstColumn[term] + predictor.level(row);
                valueOfEntry[entry] = predictor.level(row) == baseline ? 0 : 1;
            }
        }
    }

    private double[][] crossProducts() {
        double[][] products = new double[columns][columns];
        for (int start = 0; start < columnOfEntry.length; start += width) {
            Cancel.check();
            for (int one = start; one < start + width; one++) {
                double[] sums = products[columnOfEntry[one]];
                for (int other = start; other < start + width; other++) {
                    sums[columnOfEntry[other]] += valueOfEntry[one] * valueOfEntry[other];
                }
            }
        }
        return products;
    }

    /** A step of Gram and Schmidt, from the column's products with all columns. */
    private void orthogonalize(int column, double[] products) {
        double[] direction = new double[columns];
        direction[column] = 1;
        double left = products[column];
        for (double[] earlier : basis) {
            double shared = dot(earlier, products);
            left -= shared * shared;
            addMultiple(direction, -shared, earlier);
        }
        if (left > COLLINEAR * products[column]) {
            double length = Math.sqrt(left);
            Arrays.setAll(direction, i -> direction[i] / length);
            basis.add(direction);
            IntStream.range(0, columns).forEach(i -> addMultiple(inverse[i], direction[i], direction));
        }
    }

    /** The part of the basis that a predictor adds to those before it. It is empty where they determine it. */
    List<double[]> added(int predictor) {
        return basis.subList(firstDirection[predictor + 1], firstDirection[predictor + 2]);
    }

    List<double[]> addedByLast() {
        return added(width - 2);
    }

    /** The direction of the coefficient of one level of the last predictor. */
    double[] coefficient(int level) {
        return inverse[firstColumn[width - 1] + level];
    }

    /** X a, in one row. */
    double weight(int row, double[] direction) {
        double sum = 0;
        for (int entry = row * width; entry < (row + 1) * width; entry++) {
            sum += valueOfEntry[entry] * direction[columnOfEntry[entry]];
        }
        return sum;
    }

    /** X a, which is what each row's score counts for in the estimate. */
    double[] weights(double[] direction) {
        double[] weights = new double[rows];
        Arrays.setAll(weights, row -> weight(row, direction));
        return weights;
    }

    Fit fit(double[] scores) {
        Moments moments = Moments.of(scores);
        double[] residuals = new double[rows];
        double[] products = new double[columns];
        for (int row = 0; row < rows; row++) {
            residuals[row] = moments.deviation(scores[row]);
            for (int entry = row * width; entry < (row + 1) * width; entry++) {
                products[columnOfEntry[entry]] += valueOfEntry[entry] * residuals[row];
            }
        }
        double[] coefficients = new double[columns];
        Arrays.setAll(coefficients, column -> dot(inverse[column], products));
        for (int row = 0; row < rows; row++) {
            residuals[row] -= weight(row, coefficients);
        }
        double squares = dot(residuals, residuals);
        double total = moments.squares();
        return new Fit(products, residuals, squares, total);
    }
}
