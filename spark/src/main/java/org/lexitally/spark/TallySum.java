package org.lexitally.spark;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.lexitally.engine.api.Tally;

/**
 * Adds up the partitions' tallies on the driver. Each counts once, however often Spark computes its partition, as it does
 * for each action and after the loss of an executor.
 */
final class TallySum {
    final Tally all = new Tally();

    private final int partitions;
    private final boolean inOrder;
    private final Consumer<Tally> whenComplete;
    private final BitSet seen = new BitSet();
    private final Map<Integer, Tally> waiting = new HashMap<>();
    private int added;

    /**
     * @param inOrder whether a tally waits for those before it, so that rounding and order do not depend on which task was faster
     * @param whenComplete is called once, maybe on the thread of Spark's scheduler, so it must start no job
     */
    TallySum(int partitions, boolean inOrder, Consumer<Tally> whenComplete) {
        this.partitions = partitions;
        this.inOrder = inOrder;
        this.whenComplete = whenComplete;
        if (partitions == 0) {
            whenComplete.accept(all);
        }
    }

    synchronized void add(Tally tally) {
        if (seen.get(tally.part())) {
            return;
        }
        seen.set(tally.part());
        waiting.put(inOrder ? tally.part() : added, tally);
        for (Tally next; (next = waiting.remove(added)) != null; added++) {
            all.addAll(next);
        }
        if (added == partitions) {
            whenComplete.accept(all);
        }
    }

    synchronized void requireComplete() {
        if (added < partitions) {
            throw new IllegalStateException(
                    "Spark has computed " + seen.cardinality() + " of " + partitions
                            + " partitions so far. The warnings are known after an action that needs every row, such as a write.");
        }
    }
}
