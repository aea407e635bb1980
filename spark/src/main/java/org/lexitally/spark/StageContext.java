package org.lexitally.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Workers;

/** A stage's operation, planned and divided. The driver has one, and so has each executor. */
final class StageContext extends Context {
    final DivisibleJob.Parts parts;

    /** Only the driver's are reported. */
    final List<String> warnings = new ArrayList<>();

    private final StagePlan plan;
    private final Operation operation;
    private final boolean onDriver;
    private Table first;
    private @Nullable HeldTable summary;

    /** @param rows those of the first input, where the driver has them. Planning never sees them, so all machines plan alike. */
    StageContext(StagePlan plan, boolean onDriver, @Nullable Table rows) {
        super(plan.settings());
        this.plan = plan;
        this.onDriver = onDriver;
        operation = plan.kind().operation();
        first = new MemoryTable(FrameColumns.of(plan.input()));
        var job = (DivisibleJob) operation.plan(this);
        first = rows == null ? first : rows;
        parts = job.divide(this);
    }

    /** That of the first output, which has a row for each row or group of the DataFrame. */
    Schema schema() {
        return planned(operation.outputs().get(0)).orElseThrow();
    }

    StructType fields() {
        return FrameColumns.fields(schema(), plan.input());
    }

    /** How many of its columns name a group. */
    int labelColumns() {
        return (int) schema().fields().stream()
                .filter(field -> field.origin() == Schema.Origin.LABELS)
                .count();
    }

    /** The table that the operation wrote when it finished. */
    HeldTable summary() {
        return Objects.requireNonNull(summary);
    }

    @Override
    protected TableWriter create(Output output, Schema schema) {
        HeldTable table = HeldTable.empty(output.key(), schema.columns());
        summary = table;
        StructType fields = FrameColumns.fields(schema.columns());
        DataType[] types = FrameRow.types(fields);
        return new FrameWriter(schema, fields, cells -> table.add(new FrameRow(cells, types, FrameRow.WHOLE, 0)));
    }

    @Override
    protected @Nullable Table find(Input input, Progress progress) {
        return input.key().equals(operation.inputs().get(0).key())
                ? first
                : plan.tables().get(input.key());
    }

    @Override
    public boolean wants(Output output) {
        return output.isTable();
    }

    @Override
    protected void accept(Output output, Object content) {
        throw new IllegalStateException("A stage wants only tables.");
    }

    /** An executor writes cells, and has no use for what the columns say of themselves. */
    @Override
    public boolean keepsProperties() {
        return onDriver;
    }

    @Override
    public Workers workers() {
        return Workers.CALLER_ONLY;
    }

    @Override
    public void warn(String warning) {
        warnings.add(warning);
    }
}
