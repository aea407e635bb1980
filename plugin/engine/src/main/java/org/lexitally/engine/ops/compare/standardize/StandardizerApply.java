package org.lexitally.engine.ops.compare.standardize;

import java.util.Optional;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;

/** Standardizes new rows with the means and SDs that {@link Standardizer} found. Its output is that operation's first. */
public final class StandardizerApply {
    public static final Input TABLE = Input.of(
                    "apply",
                    "Standardizer table",
                    "Use the means and SDs of a table that --table-out wrote.",
                    Input.Trait.NUMBERS)
            .checkedBy(Norm::requireNames);

    /** Empty for the column that the table names. */
    public static final Setting<String> GROUP =
            Setting.column("group", "Group column", "Standardize within each value of this column.");

    public static final Operation OPERATION = Operation.of(StandardizerApply::plan)
            .reads(Standardizer.SCORES.as(Input.Trait.NUMBERS, Input.Trait.MOSTLY_ONE_PASS), TABLE)
            .takes(GROUP)
            .writes(Standardizer.STANDARDIZED);

    private StandardizerApply() {}

    private static Operation.Job plan(Context planning) {
        Columns input = planning.columns(Standardizer.SCORES);
        Norm.check(planning.columns(TABLE));
        String group = planning.get(GROUP).isEmpty() ? null : planning.get(GROUP);
        if (group != null) {
            input.require(group, GROUP);
        }
        Optional<Rescaler> known = planning.preview(TABLE)
                .map(table -> StandardizerTable.read(table).bind(input, group, planning::warn));
        known.ifPresent(
                rescaler -> planning.plan(Standardizer.STANDARDIZED, Rescaler.schema(input, rescaler.replaced())));
        return new DivisibleJob() {
            @Override
            public void run(Context context) {
                fitting(context).write(context, 1);
            }

            @Override
            public Parts divide(Context context) {
                return fitting(context).divide(context);
            }

            private Rescaler fitting(Context context) {
                Rescaler rescaler = known.orElseThrow();
                rescaler.requireFit(context);
                return rescaler;
            }
        };
    }
}
