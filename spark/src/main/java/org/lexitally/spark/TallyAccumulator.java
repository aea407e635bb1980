package org.lexitally.spark;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Tally;

/** Carries the tallies of a task's partitions to the driver. Spark drops those of a task that fails. */
final class TallyAccumulator extends AccumulatorV2<Tally, List<Tally>> {
    /** An executor's heartbeat reads this while the task runs. */
    private final Map<Integer, Tally> byPartition = new ConcurrentHashMap<>();

    /** Null in a task's copy. */
    private final transient @Nullable TallySum sum;

    TallyAccumulator(@Nullable TallySum sum) {
        this.sum = sum;
    }

    @Override
    public void add(Tally tally) {
        if (sum == null) {
            byPartition.put(tally.part(), tally);
        } else {
            sum.add(tally);
        }
    }

    @Override
    public void merge(AccumulatorV2<Tally, List<Tally>> other) {
        other.value().forEach(this::add);
    }

    @Override
    public List<Tally> value() {
        return List.copyOf(byPartition.values());
    }

    @Override
    public boolean isZero() {
        return byPartition.isEmpty();
    }

    @Override
    public void reset() {
        byPartition.clear();
    }

    @Override
    public AccumulatorV2<Tally, List<Tally>> copy() {
        var copy = new TallyAccumulator(null);
        copy.merge(this);
        return copy;
    }
}
