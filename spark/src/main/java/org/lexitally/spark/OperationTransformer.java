package org.lexitally.spark;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.ml.Model;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.DivisibleJob.GroupLabels;
import org.lexitally.engine.api.DivisibleJob.GroupedParts;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Table;

/**
 * A stage that gives a row for each row or group of a DataFrame. Its params are its operation's settings, and it holds the
 * operation's other inputs, also when it is saved.
 *
 * @param <S> the stage's own class
 */
public abstract class OperationTransformer<S extends OperationTransformer<S>> extends Model<S> implements MLWritable {
    final StageArguments arguments;

    private final String uid;
    private transient @Nullable WarningReport last;

    OperationTransformer(String uid, StageKind kind) {
        this.uid = uid;
        arguments = new StageArguments(this, kind);
        arguments.setDefaults();
    }

    @Override
    public final String uid() {
        return uid;
    }

    @Override
    public final Param<?>[] params() {
        return arguments.params.clone();
    }

    /** Sets the param of one of the operation's settings. */
    public final <T> S with(Setting<T> setting, T value) {
        arguments.set(setting, value);
        return self();
    }

    /** Reads an input now, from what the command's flag takes, such as {@code builtin:lexitally} or {@code nl=words.dic}. */
    public final S with(Input input, String... sources) {
        arguments.read(input, List.of(sources));
        return self();
    }

    /** Collects an input now, from a DataFrame with the columns of the node's table. */
    public final S with(Input input, Dataset<?> table) {
        return with(input, new FrameTable(table));
    }

    public final S with(Input input, Table table) {
        arguments.hold(input, table);
        return self();
    }

    /** The input with this name, such as {@code stopWords}, or null. Python finds the inputs in this way. */
    public final @Nullable Input input(String name) {
        return arguments.kind.heldInputs().stream()
                .filter(input -> SettingParam.name(input.key()).equals(name))
                .findFirst()
                .orElse(null);
    }

    @SuppressWarnings("unchecked")
    private S self() {
        return (S) this;
    }

    @Override
    public final StructType transformSchema(StructType schema) {
        return prepare(arguments.plan(schema), null).fields();
    }

    private static StageContext prepare(StagePlan plan, @Nullable Table rows) {
        return StageException.translating(() -> {
            var context = new StageContext(plan, true, rows);
            FrameColumns.requireDistinct(context.fields(), plan.input());
            return context;
        });
    }

    @Override
    public final Dataset<Row> transform(Dataset<?> frame) {
        StagePlan plan = arguments.plan(frame.schema());
        SparkSession session = frame.sparkSession();
        JavaRDD<InternalRow> rows = InternalRows.of(frame);
        StageContext context = prepare(plan, new FrameTable(frame));
        if (context.parts instanceof GroupedParts grouped) {
            GroupLabels labels = grouped.labels(PartitionRun.tally(rows, plan));
            rows = GroupedRows.shuffle(session, rows, FrameRow.types(plan.input()), labels, context.labelColumns());
        }
        var report = new WarningReport(this, arguments.readingWarnings(), context, rows.getNumPartitions());
        last = report;
        JavaRDD<InternalRow> result = PartitionRun.over(rows, plan, report.sum, context.parts instanceof GroupedParts);
        return InternalRows.toFrame(session, result, context.fields());
    }

    /**
     * The warnings of the last {@link #transform}, which the driver's log has too.
     *
     * @throws IllegalStateException until an action has computed all of its rows
     */
    public final List<String> warnings() {
        if (last == null) {
            throw new IllegalStateException("The stage has not transformed a DataFrame yet.");
        }
        return last.warnings();
    }

    @Override
    public final S copy(ParamMap extra) {
        S copy = defaultCopy(extra);
        copy.arguments.copyTables(arguments);
        return copy.setParent(parent());
    }

    @Override
    public final MLWriter write() {
        return new DefaultParamsWriter(this) {
            @Override
            public void saveImpl(String path) {
                super.saveImpl(path);
                arguments.saveTables(path);
            }
        };
    }

    static <S extends OperationTransformer<S>> MLReader<S> reader() {
        return new DefaultParamsReader<>() {
            @Override
            public S load(String path) {
                S stage = super.load(path);
                stage.arguments.loadTables(path);
                return stage;
            }
        };
    }
}
