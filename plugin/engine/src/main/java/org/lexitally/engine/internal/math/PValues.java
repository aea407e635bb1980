package org.lexitally.engine.internal.math;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Corrections for multiple tests, of which Commons Statistics has none. A missing p stays missing, and is no test. */
public final class PValues {
    /** The work to cite for {@link #holm}. */
    public static final String HOLM = "Holm, S. (1979). A simple sequentially rejective multiple test procedure."
            + " Scandinavian Journal of Statistics, 6(2), 65–70.";

    private PValues() {}

    /** The step-down correction that holds the chance of any false finding, as R's {@code p.adjust(p, "holm")}. */
    public static double[] holm(double[] p) {
        List<Integer> ascending = ascending(p);
        double[] adjusted = p.clone();
        double highest = 0;
        int remaining = ascending.size();
        for (int test : ascending) {
            highest = Math.max(highest, Math.min(1, remaining-- * p[test]));
            adjusted[test] = highest;
        }
        return adjusted;
    }

    /** The step-up correction that holds the false discovery rate, as R's {@code p.adjust(p, "BH")}. */
    public static double[] benjaminiHochberg(double[] p) {
        List<Integer> ascending = ascending(p);
        double[] adjusted = p.clone();
        double lowest = 1;
        for (int rank = ascending.size(); rank > 0; rank--) {
            int test = ascending.get(rank - 1);
            lowest = Math.min(lowest, (double) ascending.size() / rank * p[test]);
            adjusted[test] = lowest;
        }
        return adjusted;
    }

    private static List<Integer> ascending(double[] p) {
        return IntStream.range(0, p.length)
                .filter(test -> !Double.isNaN(p[test]))
                .boxed()
                .sorted(Comparator.comparingDouble(test -> p[test]))
                .toList();
    }
}
