package org.lexitally.engine.ops.compare.standardize;

import org.lexitally.engine.api.Plot;
import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.StatisticsSettings;

/** Replaces each score by its z-score within its group, and gives the means and SDs that {@link StandardizerApply} takes. */
public final class Standardizer implements Operation.Job {
    /** Which rows share a mean and an SD. */
    public enum Scope {
        GROUPS,
        GRAND_MEAN
    }

    /** What a value becomes. */
    public enum Method {
        /** (value − mean) / SD. */
        Z_SCORE,
        /** value − mean. */
        CENTER;

        /** The name in the standardizer table. */
        String label() {
            return this == CENTER ? "center" : "z-score";
        }
    }

    public static final Input SCORES =
            Input.of("scores", "Scores", "The scores, with a column that names each row's group.", Input.Trait.NUMBERS);

    public static final Setting<Scope> SCOPE = Setting.supplied("grand-mean", "Standardize", Scope.GROUPS);
    public static final Setting<String> GROUP = Setting.column(
                    "group", "Group column", "Standardize within each value of this column.")
            .guessedAmong((columns, settings) -> Guess.group(columns).stream()
                    .filter(column -> settings.get(SCOPE) == Scope.GROUPS)
                    .toList());
    public static final Setting<Method> METHOD = Setting.supplied("center", "Method", Method.Z_SCORE);

    public static final Output STANDARDIZED =
            Output.of("standardized", Output.Kind.EACH_ROW, "the input, with new values for the variables.");
    public static final Output TABLE = Output.table("table", "n, mean and SD for each variable and group.");
    public static final Output SHARES =
            Output.table("shares", "the share of each variable's variance that lies between the groups.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw box plots from before and after here, as PNG or SVG.");

    public static final Operation OPERATION = Operation.of(Standardizer::new)
            .reads(SCORES)
            .takes(SCOPE, GROUP, METHOD, StatisticsSettings.VARIABLES)
            .writes(STANDARDIZED, TABLE, SHARES, PLOT, Plot.PAGE);

    private final Grouping grouping;
    private final Variables variables;

    private Standardizer(Context context) {
        Columns input = Content.of(context.table(SCORES));
        String group = context.get(SCOPE) == Scope.GROUPS ? context.settings().require(GROUP) : null;
        grouping = Grouping.of(input, group, GROUP);
        variables = Variables.choose(input, context.get(StatisticsSettings.VARIABLES), grouping.role());
        context.plan(STANDARDIZED, Rescaler.schema(input, variables.columns()));
        context.plan(TABLE, Schema.of(Norm.COLUMNS).labels(input, group == null ? "" : group, "Group"));
        context.plan(SHARES, VarianceShare.TABLE.columns());
    }

    @Override
    public void run(Context context) {
        // Where several variables are guessed, the warning below lists them.
        variables
                .note()
                .filter(note -> !variables.areGuessed() || variables.size() == 1)
                .ifPresent(context::note);
        variables.report(context::warn);
        variables.reportGuess(context::warn);
        List<Provenance> provenances = Provenance.of(variables, context.table(SCORES));
        var statistics = new GroupStatistics(grouping, variables, context.wants(PLOT) || context.wants(Plot.PAGE));
        Labels groups = statistics.read(context.table(SCORES, 0.4), context::warn);
        List<VarianceShare> shares = new ArrayList<>();
        List<Norm> norms = new ArrayList<>();
        for (int variable = 0; variable < variables.size(); variable++) {
            String name = variables.names().get(variable);
            Moments[] byGroup = statistics.moments(variable, groups);
            shares.add(VarianceShare.of(name, byGroup, grouping.name() != null));
            for (int group = 0; group < byGroup.length; group++) {
                Moments own = byGroup[group];
                norms.add(new Norm(
                        "Row " + (norms.size() + 1),
                        name,
                        groups.names().get(group),
                        own.count(),
                        own.mean(),
                        own.sd(),
                        context.get(METHOD),
                        grouping.name(),
                        provenances.get(variable)));
            }
        }
        new StandardizerTable(norms)
                .bind(context.columns(SCORES), null, context::warn)
                .write(context, 0.6);
        context.write(TABLE, () -> Norm.table(norms));
        context.write(SHARES, () -> VarianceShare.TABLE.table(shares));
        context.drawAndShow(
                PLOT,
                () -> new DistributionPlot(groups.names(), statistics.distributions(groups, norms), shares)
                        .draw());
    }
}
