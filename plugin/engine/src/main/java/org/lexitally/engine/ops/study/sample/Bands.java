package org.lexitally.engine.ops.study.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.csv.CsvOutput;

/**
 * Strata of scores, from low to high, with about equally many rows. Equal scores stay together, and a score that fills
 * a band by itself, as 0 often does, is alone in it.
 */
final class Bands implements Strata {
    private final int column;
    private final int most;
    private final DoubleStream.Builder observed = DoubleStream.builder();
    private double[] highest = {};

    Bands(int column, int most) {
        this.column = column;
        this.most = most;
    }

    /** Adding 0 turns -0 into 0, which sorts apart from it. */
    private double score(Row row) {
        return row.number(column) + 0.0;
    }

    @Override
    public boolean observe(Row row) {
        double score = score(row);
        if (!Double.isNaN(score)) {
            observed.add(score);
        }
        return !Double.isNaN(score);
    }

    @Override
    public List<Stratum> finish() {
        double[] scores = observed.build().sorted().toArray();
        // Where each run of equal scores ends.
        int[] ends = IntStream.rangeClosed(1, scores.length)
                .filter(end -> end == scores.length || scores[end] > scores[end - 1])
                .toArray();
        List<Stratum> bands = new ArrayList<>();
        DoubleStream.Builder tops = DoubleStream.builder();
        int start = 0;
        for (int run = 0; run < ends.length; run++) {
            int end = ends[run];
            int open = most - bands.size();
            double share = (double) (scores.length - start) / open;
            if (ends.length - run <= open || (open > 1 && isFull(end - start, ends[run + 1] - end, share))) {
                bands.add(new Stratum(name(scores[start], scores[end - 1]), end - start));
                tops.add(scores[end - 1]);
                start = end;
            }
        }
        highest = tops.build().toArray();
        return bands;
    }

    /** Whether the next run would take the band further from its share of the rows, or deserves a band of its own. */
    private static boolean isFull(int size, int nextRun, double share) {
        return size + nextRun / 2.0 >= share || nextRun >= share;
    }

    private static String name(double lowest, double highest) {
        return lowest < highest ? CsvOutput.cell(lowest) + " to " + CsvOutput.cell(highest) : CsvOutput.cell(lowest);
    }

    @Override
    public int of(Row row) {
        double score = score(row);
        int found = Arrays.binarySearch(highest, score);
        return Double.isNaN(score) ? -1 : found >= 0 ? found : -found - 1;
    }
}
