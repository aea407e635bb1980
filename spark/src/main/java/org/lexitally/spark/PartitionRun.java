package org.lexitally.spark;

import java.io.IOException;
import java.util.Iterator;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Tally;

/** What an executor does with a partition: it hands each row to the engine, and sends the tally after the last. */
final class PartitionRun implements Function2<Integer, Iterator<InternalRow>, Iterator<InternalRow>> {
    private final Broadcast<ExecutorPlan> plan;
    private final DataType[] types;
    private final TallyAccumulator tallies;

    private PartitionRun(Broadcast<ExecutorPlan> plan, DataType[] types, TallyAccumulator tallies) {
        this.plan = plan;
        this.types = types;
        this.tallies = tallies;
    }

    /** The rows of a DataFrame in an RDD, whose partitions keep their numbers whatever later steps do. */
    static JavaRDD<InternalRow> rows(Dataset<?> frame) {
        if (frame.isStreaming()) {
            throw new StageException(new InputException("The DataFrame is a stream. Use the stage inside foreachBatch."));
        }
        return frame.queryExecution().toRdd().toJavaRDD();
    }

    /** The operation's result for those rows. Nothing runs until Spark needs it. */
    static JavaRDD<InternalRow> over(JavaRDD<InternalRow> rows, StagePlan plan, TallySum sum) {
        var tallies = new TallyAccumulator(sum);
        rows.context().register(tallies);
        Broadcast<ExecutorPlan> shared =
                JavaSparkContext.fromSparkContext(rows.context()).broadcast(new ExecutorPlan(plan));
        return rows.mapPartitionsWithIndex(new PartitionRun(shared, FrameRow.types(plan.input()), tallies), false);
    }

    @Override
    public Iterator<InternalRow> call(Integer partition, Iterator<InternalRow> rows)
            throws IOException, ClassNotFoundException {
        StageContext context = plan.value().context();
        var tally = new Tally(partition);
        var writer = new FrameWriter(context.schema(), context.fields(), cells -> {});
        Consumer<Row> engine = context.parts.start(tally, writer);
        String source = "Partition " + partition;
        return new Iterator<>() {
            private long position;

            @Override
            public boolean hasNext() {
                if (rows.hasNext()) {
                    return true;
                }
                tallies.add(tally);
                return false;
            }

            @Override
            public InternalRow next() {
                try {
                    engine.accept(new FrameRow(rows.next(), types, source, ++position));
                } catch (InputException mistake) {
                    throw new StageException(mistake);
                }
                return writer.cells;
            }
        };
    }
}
