package org.lexitally.engine.ops.compare.groups;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The clusters of some rows that come cluster by cluster. Each has an index here, and an id in the whole table. */
final class Clusters {
    private final int[] starts;
    private final int[] ids;

    /** Takes the indexes that one cluster has in two sets of rows. */
    @FunctionalInterface
    interface SharedCluster {
        void accept(int own, int other);
    }

    Clusters(int[] rows, int[] clusterOfRow) {
        starts = IntStream.rangeClosed(0, rows.length)
                .filter(at -> at == 0 || at == rows.length || clusterOfRow[rows[at]] != clusterOfRow[rows[at - 1]])
                .toArray();
        ids = IntStream.of(starts)
                .limit(starts.length - 1)
                .map(start -> clusterOfRow[rows[start]])
                .toArray();
    }

    int size() {
        return ids.length;
    }

    int start(int cluster) {
        return starts[cluster];
    }

    int end(int cluster) {
        return starts[cluster + 1];
    }

    int id(int cluster) {
        return ids[cluster];
    }

    /** For each cluster, the sum of a value over its rows. */
    double[] sums(IntToDoubleFunction ofRow) {
        double[] sums = new double[size()];
        for (int cluster = 0; cluster < sums.length; cluster++) {
            for (int row = start(cluster); row < end(cluster); row++) {
                sums[cluster] += ofRow.applyAsDouble(row);
            }
        }
        return sums;
    }

    void forEachShared(Clusters others, SharedCluster action) {
        for (int own = 0, other = 0; own < size() && other < others.size(); ) {
            if (ids[own] == others.ids[other]) {
                action.accept(own++, other++);
            } else if (ids[own] < others.ids[other]) {
                own++;
            } else {
                other++;
            }
        }
    }
}
