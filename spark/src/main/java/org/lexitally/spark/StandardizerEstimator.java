package org.lexitally.spark;

import java.util.List;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable$;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;

/** Finds each score's mean and SD in each group, in one pass. It takes the settings of {@link Standardizer#OPERATION}. */
public final class StandardizerEstimator extends Estimator<StandardizerModel> implements DefaultParamsWritable {
    final StageArguments arguments;

    private final String uid;
    private transient @Nullable List<String> warnings;

    public StandardizerEstimator() {
        this(Identifiable$.MODULE$.randomUID("Standardizer"));
    }

    public StandardizerEstimator(String uid) {
        this.uid = uid;
        arguments = new StageArguments(this, StageKind.STANDARDIZER);
        arguments.setDefaults();
    }

    public static MLReader<StandardizerEstimator> read() {
        return new DefaultParamsReader<>();
    }

    @Override
    public String uid() {
        return uid;
    }

    @Override
    public Param<?>[] params() {
        return arguments.params.clone();
    }

    /** Sets the param of one of the operation's settings. */
    public <T> StandardizerEstimator with(Setting<T> setting, T value) {
        arguments.set(setting, value);
        return this;
    }

    @Override
    public StructType transformSchema(StructType schema) {
        return StageException.translating(() -> new StageContext(arguments.plan(schema), true, null).fields());
    }

    @Override
    public StandardizerModel fit(Dataset<?> frame) {
        return StageException.translating(() -> {
            StagePlan plan = arguments.plan(frame.schema());
            var context = new StageContext(plan, true, new FrameTable(frame));
            context.parts.finish(PartitionRun.tally(InternalRows.of(frame), plan));
            warnings = List.copyOf(context.warnings);
            WarningReport.log(this, context.warnings);
            return new StandardizerModel(uid)
                    .with(StandardizerApply.TABLE, context.summary())
                    .setParent(this);
        });
    }

    /** The warnings of the last {@link #fit}, which the driver's log has too. */
    public List<String> warnings() {
        if (warnings == null) {
            throw new IllegalStateException("The stage has not been fitted yet.");
        }
        return warnings;
    }

    @Override
    public StandardizerEstimator copy(ParamMap extra) {
        return defaultCopy(extra);
    }
}
