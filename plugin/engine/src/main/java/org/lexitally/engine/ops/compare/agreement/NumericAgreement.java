package org.lexitally.engine.ops.compare.agreement;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;
import static org.lexitally.engine.ops.compare.agreement.Agreement.COEFFICIENTS;
import static org.lexitally.engine.ops.compare.agreement.Agreement.DESCRIPTIVES;
import static org.lexitally.engine.ops.compare.agreement.Agreement.FOREST;
import static org.lexitally.engine.ops.compare.agreement.Agreement.HEAT_MAP;
import static org.lexitally.engine.ops.compare.agreement.Agreement.LEFT_OUT;
import static org.lexitally.engine.ops.compare.agreement.Agreement.PAIRS;
import static org.lexitally.engine.ops.compare.agreement.Agreement.SPEARMAN;
import static org.lexitally.engine.ops.compare.agreement.Agreement.SUMMARY;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Centring;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Totals;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.StatisticsSettings;

/** {@link Agreement} on a numeric scale. It works on one variable at a time, and warns of all of them at the end. */
final class NumericAgreement implements Operation.Job {
    /**
     * One row for each variable and form. {@code Absolute ICC} is ICC(2,1) on every row. Here and for r, {@code Lower}
     * and {@code Upper} are the customary interval for normal scores, and the robust one also holds for skewed scores.
     */
    private static final TableLayout<IccRow> ICC_TABLE = new TableLayout<IccRow>()
            .text("Variable", IccRow::variable)
            .text("Form", row -> row.form().label())
            .number("ICC", row -> row.icc().value())
            .number("Lower", row -> row.icc().lower())
            .number("Upper", row -> row.icc().upper())
            .number("F", row -> row.icc().f())
            .integer("df1", row -> row.icc().df1())
            .integer("df2", row -> row.icc().df2())
            .number("p", row -> row.icc().p())
            .integer("Targets", IccRow::targets)
            .integer("Dropped", IccRow::dropped)
            .text("Rating", row -> row.icc().rating())
            .number("Absolute ICC", IccRow::absolute)
            .number("Robust Lower", row -> row.robust().lower())
            .number("Robust Upper", row -> row.robust().upper())
            .text("Note", IccRow::note);

    /** One row for each variable and pair of raters. */
    private static final TableLayout<PearsonRow> PEARSON_TABLE = new TableLayout<PearsonRow>()
            .text("Variable", row -> row.pearson.variable())
            .text("Rater A", row -> row.pearson.raters().get(0))
            .text("Rater B", row -> row.pearson.raters().get(1))
            .number("r", row -> row.pearson.r())
            .number("Lower", row -> row.pearson.lower())
            .number("Upper", row -> row.pearson.upper())
            .number("p", row -> row.pearson.p())
            .integer("Targets", row -> row.pearson.targets())
            .number("Robust Lower", row -> row.robust.lower())
            .number("Robust Upper", row -> row.robust.upper())
            .text("Note", row -> row.pearson.noteWithInterval());

    /** One row for each variable and rater, over all of that rater's values. */
    private static final Columns DESCRIPTIVES_COLUMNS =
            Columns.of(text("Variable"), text("Rater"), integer("n"), number("Mean"), number("SD"));

    /** One row for each variable, rater and form. {@code Change} is this ICC minus that of all raters. */
    private static final TableLayout<LeftOutRow> LEFT_OUT_TABLE = new TableLayout<LeftOutRow>()
            .text("Variable", row -> row.rest.variable())
            .text("Form", row -> row.rest.form().label())
            .text("Left Out", LeftOutRow::rater)
            .number("ICC", row -> row.rest.icc().value())
            .number("Lower", row -> row.rest.icc().lower())
            .number("Upper", row -> row.rest.icc().upper())
            .number("Change", row -> row.rest.icc().value() - row.withAll.value())
            .integer("Targets", row -> row.rest.targets())
            .text("Rating", row -> row.rest.icc().rating())
            .number("Robust Lower", row -> row.rest.robust().lower())
            .number("Robust Upper", row -> row.rest.robust().upper())
            .text("Note", row -> row.rest.note());

    private record PearsonRow(Correlation pearson, Interval robust) {}

    private record LeftOutRow(String rater, IccRow rest, Icc withAll) {}

    private final LongForm form;
    private final AgreementOutputs outputs;
    private final Variables variables;
    private final List<IccForm> forms;
    private final IccForm plotted;
    private final Confidence confidence;
    private final AgreementSummary summary;
    private final Caveats iccCaveats = new Caveats();
    private final Caveats correlationCaveats = new Caveats();
    private final Centring centring = new Centring();

    /** The variables whose ICC leaves out targets. */
    private final Set<String> incomplete = new LinkedHashSet<>();

    private int mostDropped;

    /** Whether an ICC that needs every rater leaves out half of the targets or more. */
    private boolean dropsHalf;

    NumericAgreement(Context context, LongForm form, AgreementOutputs outputs) {
        this.form = form;
        this.outputs = outputs;
        List<String> picked = context.get(StatisticsSettings.VARIABLES);
        if (picked.isEmpty()
                && Variables.defaults(form.columns, form.roles().keySet()).size() == 0) {
            throw new InputException(
                    "The table has no numeric column to use as a variable. Score the texts first, or compare ratings"
                            + " that are words on a nominal or an ordinal scale.",
                    Agreement.SCALE);
        }
        variables = Variables.choose(form.columns, picked, form.roles());
        forms = context.get(Agreement.FORMS).stream().sorted().toList();
        if (forms.isEmpty()) {
            throw new InputException(
                    "No form of the ICC is chosen. Choose at least one, such as ICC(3,1).", Agreement.FORMS);
        }
        plotted = forms.contains(IccForm.ICC_3_1) ? IccForm.ICC_3_1 : forms.get(0);
        confidence = new Confidence(context.get(StatisticsSettings.CONFIDENCE));
        summary = new AgreementSummary(forms);
        outputs.plan(COEFFICIENTS, ICC_TABLE.columns());
        outputs.plan(PAIRS, PEARSON_TABLE.columns());
        outputs.plan(DESCRIPTIVES, DESCRIPTIVES_COLUMNS);
        outputs.plan(SUMMARY, AgreementSummary.COLUMNS);
        outputs.plan(SPEARMAN, Spearman.TABLE.columns());
        outputs.plan(LEFT_OUT, LEFT_OUT_TABLE.columns());
    }

    @Override
    public void run(Context context) {
        variables.note().filter(note -> !form.isStacked()).ifPresent(context::note);
        variables.report(context::warn);
        variables.reportStandardized(context::warn);
        Table table = context.table(Agreement.SCORES, 0.6);
        Progress progress = context.progress(0.4);
        boolean oneWay = forms.stream().allMatch(own -> own.model == IccForm.Model.ONE_WAY);
        var reader = new Pairing.Reader(form.target, form.rater, oneWay ? Ratings.LARGEST_CROWD : Ratings.MOST_RATERS);
        try (Ratings ratings =
                Ratings.read(form.rows(table), reader, variables.size(), variables::read, context::warn)) {
            var totals = new Totals(ratings.pairing, true);
            for (int variable : variables.rated(ratings, context::warn)) {
                String name = variables.names().get(variable);
                double[] byRow = ratings.byRow(variable);
                totals.add(byRow);
                if (ratings.isCrowd()) {
                    addCrowd(name, ratings.pairing, byRow, variables.isDescriptor(variable));
                } else {
                    add(name, ratings.byRater(byRow), variables.isDescriptor(variable));
                }
                progress.reached((variable + 1.0) / variables.size());
            }
            totals.refuse(form, table);
            ratings.reportCrowd(outputs.wantsAny(COEFFICIENTS, SUMMARY, DESCRIPTIVES), context::warn);
        }
        report(context::warn);
        summary.addTo(outputs);
        outputs.writeTables();
        outputs.draw(
                outputs.forest(
                        plotted.label() + " with robust " + Lettering.percent(confidence.level()) + " limits",
                        Icc.GRADES,
                        "Each dot is an ICC, and its line runs between the robust confidence limits. An ICC below −1 is an"
                                + " arrowhead at the edge. The table Coefficients says why any is missing."),
                outputs.pairs("Pearson's r", "A dash is a missing r, and the table Pairs says why."));
    }

    private void add(String variable, List<RaterValues> raters, boolean isDescriptor) {
        Cancel.check();
        boolean summed = outputs.wantsAny(SUMMARY) && !isDescriptor;
        List<IccRow> iccs = summed || outputs.wantsAny(COEFFICIENTS, LEFT_OUT, FOREST)
                ? IccRow.of(variable, raters, forms, confidence, iccCaveats)
                : List.of();
        iccs.forEach(this::addIcc);
        List<Correlation> correlations = new ArrayList<>();
        if (summed || outputs.wantsAny(PAIRS, HEAT_MAP)) {
            RaterValues.pairs(raters).forEach(pair -> correlations.add(addPearson(variable, pair)));
        }
        summary.add(variable, isDescriptor, iccs, correlations);
        raters.forEach(rater -> addDescriptives(variable, rater.rater(), rater.moments()));
        if (outputs.wantsAny(SPEARMAN)) {
            Spearman.addTo(outputs, variable, raters, confidence, correlationCaveats);
        }
        if (outputs.wantsAny(LEFT_OUT)) {
            raters.forEach(rater -> addLeftOut(variable, raters, rater, iccs));
        }
        centring.add(variable, raters);
    }

    /** For the forms of model 1, where there are too many raters to hold each one's value for each target. */
    private void addCrowd(String variable, Pairing pairing, double[] byRow, boolean isDescriptor) {
        var anova = OneWay.of(pairing, byRow);
        List<IccRow> iccs = forms.stream()
                .map(own -> IccRow.ofOwnRaters(variable, anova, pairing.targets(), own, confidence, iccCaveats))
                .toList();
        iccs.forEach(row -> addIcc(row.with(Caveat.CROWD)));
        summary.add(variable, isDescriptor, iccs, List.of());
        Moments[] byRater = Moments.byGroup(
                byRow, pairing.raterOfRow, pairing.raters.names().size());
        for (int rater = 0; rater < byRater.length; rater++) {
            addDescriptives(variable, pairing.raters.names().get(rater), byRater[rater]);
        }
    }

    private void addDescriptives(String variable, String rater, Moments moments) {
        outputs.add(DESCRIPTIVES, variable, rater, moments.count(), moments.mean(), moments.sd());
    }

    private void addIcc(IccRow row) {
        Icc icc = row.icc();
        Interval robust = row.robust();
        outputs.add(COEFFICIENTS, ICC_TABLE.cells(row));
        if (row.form() == plotted) {
            outputs.estimates.add(new Forest.Estimate(row.variable(), icc.value(), robust.lower(), robust.upper()));
        }
        iccCaveats.result(icc.value());
        if (!Double.isNaN(icc.value()) && row.dropped() > 0) {
            incomplete.add(row.variable());
            mostDropped = Math.max(mostDropped, row.dropped());
            dropsHalf |= row.dropped() >= row.targets() && row.form().model != IccForm.Model.ONE_WAY;
        }
    }

    private Correlation addPearson(String variable, List<RaterValues> pair) {
        Cancel.check();
        var pearson = Correlation.of(variable, pair, confidence, correlationCaveats);
        outputs.heatMap.add(variable, pearson.raters(), pearson.r());
        if (outputs.wantsAny(PAIRS)) {
            Interval robust = pearson.robust(RaterValues.complete(pair), confidence);
            outputs.add(PAIRS, PEARSON_TABLE.cells(new PearsonRow(pearson, robust)));
        }
        return pearson;
    }

    /** Each ICC is the one that a table without the rater's rows would give. */
    private void addLeftOut(String variable, List<RaterValues> raters, RaterValues leftOut, List<IccRow> withAll) {
        Cancel.check();
        List<RaterValues> others = new ArrayList<>(raters);
        others.remove(leftOut);
        for (IccRow row : IccRow.of(variable, others, forms, confidence, new Caveats())) {
            Icc before = withAll.get(forms.indexOf(row.form())).icc();
            outputs.add(LEFT_OUT, LEFT_OUT_TABLE.cells(new LeftOutRow(leftOut.rater(), row, before)));
        }
    }

    private void report(Consumer<String> warnings) {
        centring.report("It can inflate the ICC. Compute agreement on the raw scores.", warnings);
        String advice = " If each target has raters of its own, choose ICC(1,1).";
        if (!incomplete.isEmpty()) {
            warnings.accept("The ICC of " + Counted.listed("variable", incomplete) + " leaves out up to "
                    + Counted.of(mostDropped, "target") + " with too few values. The Dropped column has the counts."
                    + (dropsHalf ? advice : ""));
        }
        if (outputs.wantsAny(COEFFICIENTS, SUMMARY, LEFT_OUT, FOREST)) {
            String cause = Caveat.TOO_FEW_TARGETS.note();
            iccCaveats.report("ICC", warning -> warnings.accept(warning.endsWith(cause) ? warning + advice : warning));
        } else {
            correlationCaveats.report("correlation", warnings);
        }
    }
}
