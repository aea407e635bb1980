package org.lexitally.engine.internal.math;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The step-up correction that holds the false discovery rate, as R's {@code p.adjust(p, "BH")}. */
public final class BenjaminiHochberg {
    private BenjaminiHochberg() {}

    /** A missing p stays missing, and does not count as a test. */
    public static double[] adjust(double[] p) {
        List<Integer> ascending = IntStream.range(0, p.length)
                .filter(test -> !Double.isNaN(p[test]))
                .boxed()
                .sorted(Comparator.comparingDouble(test -> p[test]))
                .toList();
        double[] adjusted = p.clone();
        double lowest = 1;
        for (int rank = ascending.size(); rank > 0; rank--) {
            int test = ascending.get(rank - 1);
            lowest = Math.min(lowest, (double) ascending.size() / rank * p[test]);
            adjusted[test] = lowest;
        }
        return adjusted;
    }
}
