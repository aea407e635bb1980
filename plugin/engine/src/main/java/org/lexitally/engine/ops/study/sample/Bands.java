package org.lexitally.engine.ops.study.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Precision;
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

    private record Band(double lowest, double highest, int size) {
        String name(int decimals) {
            String from = CsvOutput.cell(rounded(lowest, decimals));
            return lowest < highest ? from + " to " + CsvOutput.cell(rounded(highest, decimals)) : from;
        }
    }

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
        List<Band> bands = new ArrayList<>();
        int start = 0;
        for (int run = 0; run < ends.length; run++) {
            int end = ends[run];
            int open = most - bands.size();
            double share = (double) (scores.length - start) / open;
            if (ends.length - run <= open || (open > 1 && isFull(end - start, ends[run + 1] - end, share))) {
                bands.add(new Band(scores[start], scores[end - 1], end - start));
                start = end;
            }
        }
        highest = bands.stream().mapToDouble(Band::highest).toArray();
        int decimals = decimals(bands);
        return bands.stream()
                .map(band -> new Stratum(band.name(decimals), band.size))
                .toList();
    }

    /** Whether the next run would take the band further from its share of the rows, or deserves a band of its own. */
    private static boolean isFull(int size, int nextRun, double share) {
        return size + nextRun / 2.0 >= share || nextRun >= share;
    }

    /** Two, or as many as tell all ends of the bands apart. Score Calibrator knows a stratum only by its name. */
    private static int decimals(List<Band> bands) {
        double[] ends = bands.stream()
                .flatMapToDouble(band -> DoubleStream.of(band.lowest, band.highest))
                .distinct()
                .toArray();
        return IntStream.iterate(2, decimals -> decimals + 1)
                .filter(decimals -> DoubleStream.of(ends)
                                .map(end -> rounded(end, decimals))
                                .distinct()
                                .count()
                        == ends.length)
                .findFirst()
                .orElseThrow();
    }

    /** Adding 0 makes 0 of a negative 0. */
    private static double rounded(double score, int decimals) {
        return Precision.round(score, decimals) + 0.0;
    }

    @Override
    public int of(Row row) {
        double score = score(row);
        int found = Arrays.binarySearch(highest, score);
        return Double.isNaN(score) ? -1 : found >= 0 ? found : -found - 1;
    }
}
