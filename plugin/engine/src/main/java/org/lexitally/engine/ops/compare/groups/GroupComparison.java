package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.ratings.ValueStore;
import org.lexitally.engine.internal.ratings.Variables;

/** How each score differs between groups, or goes with a numeric outcome. */
public final class GroupComparison implements Operation.Job {
    private static final List<String> GROUP_NAMES = List.of("group", "condition", "treatment", "label", "class");

    public static final Input SCORES = Input.of("scores", "Scores", "One row for each text.", Input.Trait.NUMBERS);

    public static final Setting<String> OUTCOME = Setting.column(
            "outcome", "Outcome column", "A numeric column to correlate each score with, in place of groups.");
    public static final Setting<String> GROUP = Setting.column(
                    "group", "Group column", "The column that names each text's group.")
            .guessedAmong(GroupComparison::guessGroup);
    public static final Setting<String> REFERENCE = Setting.of(
            "reference",
            "Reference group",
            "",
            "The group that the others are compared with. Default: the first in sorted order, such as 0 or \"no\".");
    public static final Setting<CorrelationMethod> CORRELATION = Setting.of(
            "correlation", "Correlation", CorrelationMethod.PEARSON, "How a score is correlated with the outcome.");
    public static final Setting<String> WITHIN = Setting.column(
            "within",
            "Within column",
            "Compare within each value of this column, such as each language, then pool the effects and test whether"
                    + " they differ.");
    public static final Setting<List<String>> COVARIATES = Setting.columns(
            "covariates", "Covariates", "The columns to adjust for. Those that hold no numbers are categorical.");
    public static final Setting<List<String>> CATEGORICAL = Setting.columns(
            "categorical",
            "Categorical covariates",
            "Covariates whose numbers are codes of categories, such as sites 1, 2 and 3.");
    public static final Setting<String> CLUSTER = Setting.column(
            "cluster",
            "Cluster column",
            "Names the person or conversation, where one gives several texts. The errors are then cluster-robust.");
    public static final Setting<Adjustment> ADJUSTMENT = Setting.of(
            "adjust",
            "Adjustment of p",
            Adjustment.BH,
            "How p is adjusted over all rows of a table: by Benjamini and Hochberg, or by Holm.");

    public static final Output EFFECTS =
            Output.table("effects", "each variable's d or r with its limits and test, pooled where there is --within.");
    public static final Output STRATA = Output.table("strata", "the same in each value of --within.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw the forest plot here, as PNG or SVG.");
    public static final Output PAGE = Output.page("Also write a report with a methods paragraph here, as HTML.");

    public static final Operation OPERATION = Operation.of(GroupComparison::new)
            .reads(SCORES)
            .takes(GROUP, REFERENCE, OUTCOME, CORRELATION, VARIABLES, WITHIN, COVARIATES, CATEGORICAL, CLUSTER)
            .takes(ADJUSTMENT, CONFIDENCE)
            .givesMethods()
            .writes(EFFECTS, STRATA, PLOT, PAGE);

    private final ComparedColumns columns;
    private final Confidence confidence;
    private final EffectTables tables;

    private GroupComparison(Context context) {
        columns = new ComparedColumns(Content.of(context.table(SCORES)), context.settings());
        confidence = new Confidence(context.get(CONFIDENCE));
        tables = new EffectTables(columns, context.get(ADJUSTMENT));
        context.plan(EFFECTS, tables.schema(false));
        context.plan(STRATA, tables.schema(true));
    }

    /** The columns with a usual name, of which the likeliest comes last. */
    private static List<String> guessGroup(Columns input, Settings settings) {
        List<String> found = new ArrayList<>();
        for (String name : settings.get(OUTCOME).isEmpty() ? GROUP_NAMES : List.<String>of()) {
            input.find(name).stream()
                    .mapToObj(input::get)
                    .filter(column -> ScoreInfo.of(column).isEmpty())
                    .forEach(column -> found.add(0, column.name()));
        }
        return found;
    }

    @Override
    public void run(Context context) {
        Variables variables = columns.variables;
        variables.note().ifPresent(context::note);
        variables.report(context::warn);
        try (var scores = new ValueStore(variables.size())) {
            var rows = new ComparedRows(
                    context.table(SCORES, 0.7), columns, context.get(REFERENCE), scores, context::warn);
            var confounding = new Confounding(rows);
            confounding.refuseCollinear();
            boolean confounded = confounding.report(context::warn);
            Optional<String> languages = rows.languages.report(confounding, context::warn);
            var finder = new EffectFinder(rows, context.get(CORRELATION), confidence);
            var check = new ScoreCheck(rows);
            Progress progress = context.progress(0.3);
            for (int variable = 0; variable < variables.size(); variable++) {
                double[] values = rows.scores(variable);
                check.add(variables.names().get(variable), values);
                finder.add(variables.names().get(variable), values);
                progress.reached((variable + 1.0) / variables.size());
            }
            check.report(confounded ? List.of() : finder.effects, context::warn);
            write(context, rows, finder, languages);
        }
    }

    private void write(Context context, ComparedRows rows, EffectFinder found, Optional<String> languages) {
        var wording = new ComparisonWording(rows, context.settings());
        List<String> remarks =
                Stream.concat(wording.choices().stream(), languages.stream()).toList();
        remarks.forEach(context::note);
        context.write(EFFECTS, () -> tables.table(found.effects, wording.reference(), false));
        context.write(STRATA, () -> tables.table(found.byStratum, wording.reference(), true));
        MethodsParagraph methods = wording.methods(found.tests());
        methods.publish(context);
        var report = new ComparisonReport(rows, found, tables, wording, context);
        context.draw(PLOT, report::plot);
        context.print(PAGE, () -> report.page(remarks, methods));
    }
}
