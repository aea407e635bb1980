package org.lexitally.engine.ops.study.sample;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** How a sample is shared among its strata. */
public enum Allocation {
    /** By their sizes, so that the sample is a small copy of the table. */
    PROPORTIONAL,
    /** Equally, so that rare scores are checked too. What a small stratum cannot fill goes to the others. */
    EQUAL;

    /** How many rows to draw from strata of these sizes, which together have at least {@code total}. */
    int[] share(long[] sizes, int total) {
        return this == EQUAL ? equally(sizes, total) : proportionally(sizes, total);
    }

    private static int[] equally(long[] sizes, int total) {
        int[] shares = new int[sizes.length];
        int rows = total;
        int strata = sizes.length;
        for (int stratum : ranked(sizes.length, Comparator.comparingLong(i -> sizes[i]))) {
            shares[stratum] = (int) Math.min(sizes[stratum], rows / strata--);
            rows -= shares[stratum];
        }
        return shares;
    }

    /** By the largest remainders. */
    private static int[] proportionally(long[] sizes, int total) {
        long all = Arrays.stream(sizes).sum();
        int[] shares = Arrays.stream(sizes)
                .mapToInt(size -> (int) (size * total / all))
                .toArray();
        ranked(sizes.length, Comparator.comparingLong(i -> -(sizes[i] * total % all)))
                .subList(0, total - Arrays.stream(shares).sum())
                .forEach(stratum -> shares[stratum]++);
        return shares;
    }

    private static List<Integer> ranked(int count, Comparator<Integer> order) {
        return IntStream.range(0, count).boxed().sorted(order).toList();
    }
}
