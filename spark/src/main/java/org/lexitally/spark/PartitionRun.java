package org.lexitally.spark;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.lexitally.engine.api.DivisibleJob.GroupedParts;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Tally;

/** What an executor does with a partition: it hands the rows to the engine, and sends the tally after the last. */
final class PartitionRun implements Function2<Integer, Iterator<InternalRow>, Iterator<InternalRow>> {
    private final Broadcast<ExecutorPlan> plan;
    private final DataType[] types;
    private final TallyAccumulator tallies;
    private final boolean inGroups;

    private PartitionRun(JavaRDD<InternalRow> rows, StagePlan plan, TallySum sum, boolean inGroups) {
        this.plan = JavaSparkContext.fromSparkContext(rows.context()).broadcast(new ExecutorPlan(plan));
        this.inGroups = inGroups;
        types = FrameRow.types(plan.input());
        tallies = new TallyAccumulator(sum);
        rows.context().register(tallies);
    }

    /**
     * The operation's result for those rows. Nothing runs until Spark needs it.
     *
     * @param inGroups whether they are {@link GroupedRows}
     */
    static JavaRDD<InternalRow> over(JavaRDD<InternalRow> rows, StagePlan plan, TallySum sum, boolean inGroups) {
        return rows.mapPartitionsWithIndex(new PartitionRun(rows, plan, sum, inGroups), false);
    }

    /** Makes a pass that writes no rows now, and adds its tallies in order. */
    static Tally tally(JavaRDD<InternalRow> rows, StagePlan plan) {
        var sum = new TallySum(rows.getNumPartitions(), true, all -> {});
        over(rows, plan, sum, false).count();
        sum.requireComplete();
        return sum.all;
    }

    @Override
    public Iterator<InternalRow> call(Integer partition, Iterator<InternalRow> rows)
            throws IOException, ClassNotFoundException {
        StageContext context = plan.value().context();
        var tally = new Tally(partition);
        var writer = new FrameWriter(context.schema(), context.fields(), cells -> {});
        if (inGroups) {
            BiConsumer<List<String>, Iterator<Row>> engine = ((GroupedParts) context.parts).startGroups(tally, writer);
            var groups = new GroupedRows(rows, types);
            return results(groups::hasGroup, tally, writer, position -> {
                writer.group = groups.peek();
                engine.accept(groups.nextGroup(), groups);
            });
        }
        Consumer<Row> engine = context.parts.start(tally, writer);
        return results(
                rows::hasNext,
                tally,
                writer,
                position -> engine.accept(new FrameRow(rows.next(), types, partition, position)));
    }

    /** @param write writes the row with this number, from 1 */
    private Iterator<InternalRow> results(BooleanSupplier more, Tally tally, FrameWriter writer, LongConsumer write) {
        return new Iterator<>() {
            private long position;

            @Override
            public boolean hasNext() {
                if (more.getAsBoolean()) {
                    return true;
                }
                tallies.add(tally);
                return false;
            }

            @Override
            public InternalRow next() {
                try {
                    write.accept(++position);
                } catch (InputException mistake) {
                    throw new StageException(mistake);
                }
                return writer.cells;
            }
        };
    }
}
