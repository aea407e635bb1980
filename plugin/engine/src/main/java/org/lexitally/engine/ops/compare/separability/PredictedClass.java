package org.lexitally.engine.ops.compare.separability;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.ratings.Labels;

/** The language that the classifier chose for a row. */
final class PredictedClass {
    private static final Pattern PREDICTION = Pattern.compile("Prediction \\(.*\\)");

    /** Probabilities this close are tied. A classifier that learnt nothing gives 0.5, give or take its rounding. */
    private static final double NOISE = 1e-10;

    private final ClassLabels classes;

    /** The predictor's own column, or -1. */
    private final int column;

    PredictedClass(Columns input, ClassLabels classes) {
        this.classes = classes;
        int[] found = IntStream.range(0, input.size())
                .filter(i -> isPrediction(input.get(i).name()))
                .toArray();
        column = found.length == 1 ? found[0] : -1;
    }

    static boolean isPrediction(String name) {
        return PREDICTION.matcher(name).matches();
    }

    /** Whether every language is as probable as every other. */
    static boolean areAllTied(double[] probabilities) {
        DoubleSummaryStatistics all = DoubleStream.of(probabilities).summaryStatistics();
        return all.getMax() - all.getMin() <= NOISE;
    }

    boolean isStated() {
        return column >= 0;
    }

    /** What the predictor's own column says. */
    Optional<Integer> stated(Row row) {
        return Optional.ofNullable(isStated() ? Labels.read(row, column) : null).flatMap(classes::find);
    }

    /** The most probable language. A tie goes the way that the predictor decided it, or else to the first column. */
    int of(Row row, double[] probabilities) {
        int best = stated(row).orElse(0);
        for (int i = 0; i < probabilities.length; i++) {
            if (probabilities[i] > probabilities[best] + NOISE) {
                best = i;
            }
        }
        return best;
    }
}
