package org.lexitally.engine.ops.compare;

import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;

/** Simulates many studies as the variables of one table, and counts how often their limits hold the true value. */
public final class Coverage {
    /** A coverage of 95% then has a standard error of 0.5 points. */
    public static final int STUDIES = 2000;

    private Coverage() {}

    /**
     * Scores with a mean of 3 and an SD of 1. They are normal where sigma is 0, and otherwise lognormal: a sigma of 0.5
     * gives a skewness of 1.75, as a common category has, and 1 gives 6.2, as a very rare one has.
     */
    public static double[][] scores(Random random, int raters, int targets, double r, double sigma) {
        double growth = Math.expm1(sigma * sigma);
        double[][] values = normal(random, raters, targets, sigma == 0 ? r : Math.log1p(r * growth) / sigma / sigma);
        for (double[] own : values) {
            Arrays.setAll(
                    own,
                    i -> 3
                            + (sigma == 0
                                    ? own[i]
                                    : Math.expm1(sigma * own[i] - sigma * sigma / 2) / Math.sqrt(growth)));
        }
        return values;
    }

    /** @param study gives one study's values by rater and target. The raters are called r0, r1 and so on. */
    public static MemoryTable studies(Function<Random, double[][]> study) {
        var random = new Random(14);
        List<double[][]> all =
                Stream.generate(() -> study.apply(random)).limit(STUDIES).toList();
        var table = new MemoryTable(new Columns(Stream.concat(
                        Stream.of(Column.text("id"), Column.text("rater")),
                        IntStream.range(0, STUDIES).mapToObj(i -> Column.number("v" + i)))
                .toList()));
        for (int rater = 0; rater < all.get(0).length; rater++) {
            for (int target = 0; target < all.get(0)[0].length; target++) {
                Object[] cells = new Object[STUDIES + 2];
                cells[0] = "t" + target;
                cells[1] = "r" + rater;
                for (int i = 0; i < STUDIES; i++) {
                    cells[i + 2] = all.get(i)[rater][target];
                }
                table.add(cells);
            }
        }
        return table;
    }

    /** Standard normal values by rater and target, with this correlation between any two raters. */
    public static double[][] normal(Random random, int raters, int targets, double r) {
        double[][] values = new double[raters][targets];
        for (int target = 0; target < targets; target++) {
            double shared = Math.sqrt(r) * random.nextGaussian();
            for (double[] rater : values) {
                rater[target] = shared + Math.sqrt(1 - r) * random.nextGaussian();
            }
        }
        return values;
    }

    /**
     * The percentage of the studies with an upper limit whose limits hold the truth. A missing lower limit is unbounded.
     *
     * @param prefix of the columns Lower and Upper
     * @param key a column, and {@code value} what it has in the rows that count, or null for all rows
     */
    public static double percent(MemoryTable result, String prefix, double truth, String key, String value) {
        double[] lower = numbers(result, prefix + "Lower");
        double[] upper = numbers(result, prefix + "Upper");
        List<String> keys = texts(result, key);
        int[] rows = IntStream.range(0, lower.length)
                .filter(row -> (value == null || value.equals(keys.get(row))) && !Double.isNaN(upper[row]))
                .toArray();
        long held = IntStream.of(rows)
                .filter(row -> (Double.isNaN(lower[row]) || lower[row] <= truth) && truth <= upper[row])
                .count();
        return rows.length < 0.9 * STUDIES ? Double.NaN : 100.0 * held / rows.length;
    }

    public static double percent(MemoryTable result, String prefix, double truth) {
        return percent(result, prefix, truth, "Variable", null);
    }
}
