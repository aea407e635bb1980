package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Totals;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.StatisticsSettings;

/** {@link Agreement} on a nominal or an ordinal scale, where ratings are names or steps. */
final class CategoricalAgreement implements Operation.Job {
    /** More different ratings than this, and than half of the targets, suggest texts or measurements. */
    private static final int MANY_LEVELS = 20;

    private final LongForm form;
    private final AgreementOutputs outputs;
    private final boolean ordinal;
    private final boolean picked;
    private final Variables variables;
    private final List<String> listed;
    private final Confidence confidence;

    CategoricalAgreement(Context context, LongForm form, AgreementOutputs outputs) {
        this.form = form;
        this.outputs = outputs;
        ordinal = context.get(Agreement.SCALE) == Agreement.Scale.ORDINAL;
        picked = !context.get(StatisticsSettings.VARIABLES).isEmpty();
        variables = Variables.ratings(form.columns, context.get(StatisticsSettings.VARIABLES), form.roles());
        listed = Levels.parse(context.get(Agreement.LEVELS));
        confidence = new Confidence(context.get(StatisticsSettings.CONFIDENCE));
        KappaTables.plan(outputs);
    }

    @Override
    public void run(Context context) {
        variables.note().filter(note -> !form.isStacked()).ifPresent(context::note);
        variables.report(context::warn);
        compare(context.table(Agreement.SCORES, 0.6), context.progress(0.4), context::warn);
        outputs.writeTables();
        outputs.draw(
                outputs.forest(
                        KappaStatistic.alpha(ordinal).label + " with " + Lettering.percent(confidence.level())
                                + " limits",
                        KappaStatistic.ALPHA_GRADES,
                        "Each dot is an alpha, and its line runs between the confidence limits. Raters who guess reach 0. The"
                                + " table Coefficients says why any is missing."),
                outputs.pairs(
                        KappaStatistic.cohen(ordinal).label,
                        "A dash is a missing kappa, and the table Coefficients says why."));
    }

    private void compare(Table table, Progress progress, Consumer<String> warnings) {
        List<Levels> levels =
                variables.names().stream().map(name -> new Levels(name, listed)).toList();
        int[] columns = variables.columns();
        Function<Row, double[]> codes = row -> {
            double[] values = new double[columns.length];
            Arrays.setAll(values, variable -> levels.get(variable).read(row, columns[variable]));
            return values;
        };
        var reader = new Pairing.Reader(form.target, form.rater, Ratings.LARGEST_CROWD);
        try (Ratings ratings = Ratings.read(form.rows(table), reader, variables.size(), codes, warnings)) {
            ratings.reportCrowd(
                    outputs.wantsAny(Agreement.COEFFICIENTS, Agreement.DESCRIPTIVES, Agreement.SUMMARY), warnings);
            var totals = new Totals(ratings.pairing, false);
            var caveats = new Caveats();
            for (int variable : usable(levels, warnings)) {
                String name = variables.names().get(variable);
                Levels.Order order = levels.get(variable).order(ordinal);
                levels.get(variable).report(warnings);
                reportScale(name, order, ratings.pairing.targets(), warnings);
                double[] byRow = ratings.byRow(variable);
                Arrays.setAll(byRow, row -> order.place(byRow[row]));
                if (order.numbers().length > 0) {
                    totals.add(DoubleStream.of(byRow)
                            .map(place -> Double.isNaN(place) ? Double.NaN : order.numbers()[(int) place])
                            .toArray());
                }
                new KappaTables(outputs, ordinal, confidence, caveats, ratings, name, order, byRow).addRows();
                progress.reached((variable + 1.0) / variables.size());
            }
            totals.refuse(form, table);
            caveats.report("kappa or alpha", warnings);
            if (!caveats.variables(Caveat.DISJOINT).isEmpty()) {
                warnings.accept("Some raters have no rating in common for "
                        + Counted.listed("variable", caveats.variables(Caveat.DISJOINT))
                        + ". Did they use the same words or numbers?");
            }
        }
    }

    /** The variables with few enough ratings. One with too many is refused if it was picked, and otherwise left out. */
    private List<Integer> usable(List<Levels> levels, Consumer<String> warnings) {
        List<Integer> usable = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (int variable = 0; variable < levels.size(); variable++) {
            if (levels.get(variable).overflows()) {
                others.add(variables.names().get(variable));
            } else {
                usable.add(variable);
            }
        }
        if (!others.isEmpty()) {
            String cause = "There are more than " + Counted.of(Levels.MOST, "different rating") + " for "
                    + Counted.listed("variable", others) + ", which is the limit.";
            if (usable.isEmpty() || picked) {
                throw new InputException(cause + " Compare measurements on a numeric scale.", Agreement.SCALE);
            }
            warnings.accept(cause + " Such columns are left out.");
        }
        return usable;
    }

    private void reportScale(String variable, Levels.Order order, int targets, Consumer<String> warnings) {
        int levels = order.names().size();
        if (!listed.isEmpty()) {
            return;
        }
        if (levels > MANY_LEVELS && levels > targets / 2) {
            warnings.accept("The column \"" + variable + "\" has " + levels + " different ratings for "
                    + Counted.of(targets, "target") + ". Does it hold texts or measurements?");
        }
        double[] numbers = order.numbers();
        if (ordinal
                && IntStream.range(2, numbers.length)
                        .anyMatch(at ->
                                Math.abs((numbers[at] - numbers[at - 1]) / (numbers[1] - numbers[0]) - 1) > 1e-9)) {
            warnings.accept("The weighted kappas of \"" + variable + "\" take the steps between "
                    + Suggestion.list(order.names()) + " as equal. If the scale has ratings that nobody gave, list"
                    + " all its ratings.");
        }
    }
}
