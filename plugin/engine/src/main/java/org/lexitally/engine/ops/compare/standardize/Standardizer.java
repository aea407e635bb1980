package org.lexitally.engine.ops.compare.standardize;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.StatisticsSettings;

/** Replaces each score by its z-score within its group, and gives the means and SDs that {@link StandardizerApply} takes. */
public final class Standardizer implements DivisibleJob {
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
        var statistics =
                new GroupStatistics(grouping, variables, context.wants(PLOT) || context.wants(Plot.PAGE), new Tally());
        Labels groups = statistics.read(context.table(SCORES, 0.4), context::warn);
        List<Norm> norms = norms(statistics, groups, context);
        List<VarianceShare> shares = IntStream.range(0, variables.size())
                .mapToObj(variable -> VarianceShare.of(
                        variables.names().get(variable), statistics.moments(variable, groups), grouping.name() != null))
                .toList();
        new StandardizerTable(norms)
                .bind(context.columns(SCORES), null, context::warn)
                .write(context, 0.6);
        context.write(TABLE, () -> Norm.table(norms));
        context.write(SHARES, () -> VarianceShare.TABLE.table(shares));
        context.drawAndShow(
                PLOT,
                () -> new DistributionPlot(groups.names(), statistics.distributions(groups, norms), shares).draw());
    }

    /** In parts it gives only {@link #TABLE}, which {@link StandardizerApply} then takes. */
    @Override
    public Parts divide(Context context) {
        if (grouping.name() == null && !context.get(GROUP).isEmpty()) {
            throw new InputException("Standardize within groups or by the grand mean, and not both.", SCOPE);
        }
        if (variables.areGuessed()) {
            throw new InputException(
                    "Nothing shows which columns are scores. Name the variables.", StatisticsSettings.VARIABLES);
        }
        variables.report(context::warn);
        return new Parts() {
            @Override
            public Consumer<Row> start(Tally tally, TableWriter writer) {
                return new GroupStatistics(grouping, variables, false, tally)::add;
            }

            @Override
            public void finish(Tally all) {
                var statistics = new GroupStatistics(grouping, variables, false, all);
                context.write(TABLE, () -> Norm.table(norms(statistics, statistics.groups(context::warn), context)));
            }
        };
    }

    /** By variable, and then by group. */
    private List<Norm> norms(GroupStatistics statistics, Labels groups, Context context) {
        List<Provenance> provenances = Provenance.of(variables, context.table(SCORES));
        List<Norm> norms = new ArrayList<>();
        for (int variable = 0; variable < variables.size(); variable++) {
            Moments[] byGroup = statistics.moments(variable, groups);
            for (int group = 0; group < byGroup.length; group++) {
                Moments own = byGroup[group];
                norms.add(new Norm(
                        "Row " + (norms.size() + 1),
                        variables.names().get(variable),
                        groups.names().get(group),
                        (double) own.size(),
                        own.mean(),
                        own.sd(),
                        context.get(METHOD),
                        grouping.name(),
                        provenances.get(variable)));
            }
        }
        return norms;
    }
}
