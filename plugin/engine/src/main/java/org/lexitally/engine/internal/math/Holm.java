package org.lexitally.engine.internal.math;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's step-down correction for multiple tests, as R's {@code p.adjust(p, "holm")}. Commons Statistics has none. */
public final class Holm {
    private Holm() {}

    /** A missing p stays missing, and does not count as a test. */
    public static double[] adjust(double[] p) {
        List<Integer> ascending = IntStream.range(0, p.length)
                .filter(test -> !Double.isNaN(p[test]))
                .boxed()
                .sorted(Comparator.comparingDouble(test -> p[test]))
                .toList();
        double[] adjusted = p.clone();
        double highest = 0;
        int remaining = ascending.size();
        for (int test : ascending) {
            highest = Math.max(highest, Math.min(1, remaining-- * p[test]));
            adjusted[test] = highest;
        }
        return adjusted;
    }
}
