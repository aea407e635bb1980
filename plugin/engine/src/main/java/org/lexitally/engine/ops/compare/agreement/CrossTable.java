package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.math.Confidence;

/** How often two raters gave each pair of ratings, on the targets that both have rated. */
final class CrossTable {
    /** The number of targets that got rating a from the first rater and b from the second, as places in the order. */
    record Cell(int a, int b, int targets) {}

    /** The cells that are not empty, in order. */
    final List<Cell> cells = new ArrayList<>();

    private final double[] ofA;
    private final double[] ofB;
    private int targets;

    /**
     * @param counts levels × levels zeros to count in. They are zeros again afterwards, so that all pairs can share
     *     them.
     */
    CrossTable(double[] a, double[] b, int levels, int[] counts) {
        ofA = new double[levels];
        ofB = new double[levels];
        IntStream.Builder used = IntStream.builder();
        for (int target = 0; target < a.length; target++) {
            if (!Double.isNaN(a[target] + b[target])) {
                int index = (int) (a[target] * levels + b[target]);
                if (counts[index]++ == 0) {
                    used.add(index);
                }
            }
        }
        for (int index : used.build().sorted().toArray()) {
            var cell = new Cell(index / levels, index % levels, counts[index]);
            counts[index] = 0;
            cells.add(cell);
            ofA[cell.a()] += cell.targets();
            ofB[cell.b()] += cell.targets();
            targets += cell.targets();
        }
    }

    Coefficient percentage(Confidence confidence) {
        int agreeing = cells.stream()
                .filter(cell -> cell.a() == cell.b())
                .mapToInt(Cell::targets)
                .sum();
        return Coefficient.percentage(agreeing, targets, confidence);
    }

    /** Whether no rating is used by both, as where one typed words and the other numbers. */
    boolean isDisjoint() {
        return targets > 0 && IntStream.range(0, ofA.length).noneMatch(level -> ofA[level] > 0 && ofB[level] > 0);
    }

    /** Cohen's kappa, 1 − observed / expected disagreement. */
    Coefficient kappa(Distance distance, Confidence confidence) {
        double[] fromB = distance.fromChance(ofB);
        double[] fromA = distance.fromChance(ofA);
        double expected = mean(cell -> fromB[cell.a()]);
        if (targets < Coefficient.FEWEST_TARGETS || expected == 0) {
            return Coefficient.missing(targets);
        }
        var interval = KappaInterval.of(distance, ofA, ofB, expected, 2);
        for (Cell cell : cells) {
            interval.add(
                    cell.targets(),
                    distance.between(cell.a(), cell.b()) / expected,
                    (fromB[cell.a()] + fromA[cell.b()]) / expected - 1);
        }
        return interval.coefficient(-1, confidence);
    }

    private double mean(ToDoubleFunction<Cell> value) {
        return cells.stream()
                        .mapToDouble(cell -> cell.targets() * value.applyAsDouble(cell))
                        .sum()
                / targets;
    }
}
