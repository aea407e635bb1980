package org.lexitally.engine.internal.ratings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.lexitally.engine.internal.math.Moments;

/** What one rater gave each target on one variable. */
@SuppressWarnings("ArrayRecordComponent")
public record RaterValues(String rater, double[] values, Moments moments) {
    /** Two points always lie on a line. */
    public static final int FEWEST_FOR_CORRELATION = 3;

    public RaterValues(String rater, double[] values) {
        this(rater, values, Moments.of(values));
    }

    /**
     * Pearson's r of two {@link #complete} raters, or NaN where they have too few targets or one is constant. Commons
     * Math's {@code PearsonsCorrelation} took 6 times as long, and on values near 10⁹ it was wrong in the 6th digit.
     */
    public double correlation(RaterValues other) {
        if (values.length < FEWEST_FOR_CORRELATION || moments.sd() == 0 || other.moments.sd() == 0) {
            return Double.NaN;
        }
        double products = 0;
        for (int target = 0; target < values.length; target++) {
            products += moments.deviation(values[target]) * other.moments.deviation(other.values[target]);
        }
        double slope = products / moments.squares();
        return Math.max(-1, Math.min(1, slope * Math.sqrt(moments.squares() / other.moments.squares())));
    }

    /** These raters' values for only the targets that all of them have rated. */
    public static List<RaterValues> complete(List<RaterValues> raters) {
        if (raters.stream().allMatch(rater -> rater.moments.count() == rater.values.length)) {
            return raters;
        }
        boolean[] incomplete = new boolean[raters.get(0).values.length];
        for (RaterValues rater : raters) {
            for (int target = 0; target < incomplete.length; target++) {
                incomplete[target] |= Double.isNaN(rater.values[target]);
            }
        }
        return raters.stream().map(rater -> rater.without(incomplete)).toList();
    }

    private RaterValues without(boolean[] dropped) {
        double[] kept = new double[values.length];
        int count = 0;
        for (int target = 0; target < values.length; target++) {
            if (!dropped[target]) {
                kept[count++] = values[target];
            }
        }
        return new RaterValues(rater, Arrays.copyOf(kept, count));
    }

    /** Each pair of raters once, in the raters' order. */
    public static List<List<RaterValues>> pairs(List<RaterValues> raters) {
        List<List<RaterValues>> pairs = new ArrayList<>();
        for (int a = 0; a < raters.size(); a++) {
            for (RaterValues other : raters.subList(a + 1, raters.size())) {
                pairs.add(List.of(raters.get(a), other));
            }
        }
        return pairs;
    }

    public static List<String> names(List<RaterValues> raters) {
        return names(raters, moments -> true);
    }

    /** The names of the raters who have no value at all. */
    public static List<String> absent(List<RaterValues> raters) {
        return names(raters, moments -> moments.count() == 0);
    }

    /** The names of the raters who give every target the same value. */
    public static List<String> constant(List<RaterValues> raters) {
        return names(raters, moments -> moments.sd() == 0);
    }

    private static List<String> names(List<RaterValues> raters, Predicate<Moments> test) {
        return raters.stream()
                .filter(rater -> test.test(rater.moments))
                .map(RaterValues::rater)
                .toList();
    }
}
