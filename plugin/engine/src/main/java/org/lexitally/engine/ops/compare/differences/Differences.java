package org.lexitally.engine.ops.compare.differences;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.StatisticsSettings.RATER;
import static org.lexitally.engine.ops.StatisticsSettings.REFERENCE;
import static org.lexitally.engine.ops.StatisticsSettings.TARGET;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.PValues;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Centring;
import org.lexitally.engine.internal.ratings.Hierarchy;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Totals;
import org.lexitally.engine.internal.ratings.Variables;

/** How far each rater's scores lie from those of a reference rater, such as a translation's from the original's. */
public final class Differences implements Operation.Job {
    public static final Input SCORES =
            Input.of("scores", "Scores", "One row for each target and rater.", Input.Trait.NUMBERS);

    /** Tells the summary which categories belong together. */
    public static final Input DICTIONARY = DictionaryTable.INPUT.as(Input.Trait.OPTIONAL);

    public static final Setting<Double> BOUND =
            Setting.of("bound", "Equivalence bound", 0.2, "The largest d that counts as no difference.");
    public static final Setting<EffectLabels> LABELS =
            Setting.of("labels", "Effect labels", EffectLabels.COHEN, "The words for the size of d.");
    public static final Setting<EffectSd> SD =
            Setting.of("sd", "SD of d", EffectSd.REFERENCE, "Whose SD is the unit of d.");

    public static final Output TABLE = Output.table("differences", "each variable's difference, tests and d.");
    public static final Output SUMMARY =
            Output.table("summary", "the mean r and overall d of groups of categories, which --dictionary defines.");
    public static final Output PLOT = Output.of("plot", Output.Kind.PLOT, "Also draw each d here, as PNG or SVG.");

    public static final Operation OPERATION = Operation.of(Differences::new)
            .reads(SCORES, DICTIONARY)
            .takes(TARGET, RATER, REFERENCE, VARIABLES, BOUND, LABELS, SD, CONFIDENCE)
            .writes(TABLE, SUMMARY, PLOT, Plot.PAGE);

    private final Settings settings;
    private final LongForm form;
    private final Variables variables;
    private final Confidence confidence;
    private final IdentityHashMap<Difference, Double> holmP = new IdentityHashMap<>();

    private Differences(Context context) {
        settings = context.settings();
        Columns input = Content.of(context.table(SCORES));
        form = LongForm.of(input, settings.require(TARGET), settings.require(RATER));
        variables = Variables.choose(input, settings.get(VARIABLES), form.roles());
        double bound = settings.get(BOUND);
        if (!Double.isFinite(bound) || bound <= 0) {
            throw new InputException("The equivalence bound is " + bound + ". Give a d above 0, such as 0.2.", BOUND);
        }
        confidence = new Confidence(settings.get(CONFIDENCE));
        context.plan(TABLE, Schema.of(layout().columns()).labels(input, settings.get(RATER), "Rater"));
        context.plan(SUMMARY, DifferenceSummary.COLUMNS);
    }

    @Override
    public void run(Context context) {
        variables.note().ifPresent(context::note);
        Dictionary dictionary = Hierarchy.dictionary(context, DICTIONARY);
        var groups = new CategoryGroups(variables, dictionary);
        variables.report(context::warn);
        variables.reportStandardized(context::warn);
        Table table = context.table(SCORES, 0.8);
        var reader = new Pairing.Reader(form.target, form.rater, Ratings.MOST_RATERS);
        try (Ratings ratings = Ratings.read(table, reader, variables.size(), variables::read, context::warn)) {
            int reference = ratings.pairing.findReference(settings.get(REFERENCE), context::warn);
            List<String> raters = new ArrayList<>(ratings.pairing.raters.names());
            String referenceName = raters.remove(reference);
            List<Difference> all = compare(table, ratings, reference, context);
            context.write(TABLE, () -> table(all));
            context.write(SUMMARY, () -> DifferenceSummary.of(groups, raters, all, settings.get(LABELS)));
            context.drawAndShow(PLOT, () -> DifferencePlot.of(all, raters, referenceName, confidence, context));
        }
    }

    /** By variable in the order given, and then by rater in order of first appearance, without the reference. */
    private List<Difference> compare(Table table, Ratings ratings, int reference, Context context) {
        Progress progress = context.progress(0.2);
        var caveats = new Caveats();
        var totals = new Totals(ratings.pairing, false);
        var centring = new Centring();
        List<Difference> all = new ArrayList<>();
        for (int variable = 0; variable < variables.size(); variable++) {
            String name = variables.names().get(variable);
            double[] byRow = ratings.byRow(variable);
            totals.add(byRow);
            List<RaterValues> raters = new ArrayList<>(ratings.byRater(byRow));
            centring.add(name, raters);
            RaterValues ofReference = raters.remove(reference);
            for (RaterValues rater : raters) {
                Cancel.check();
                all.add(Difference.of(name, List.of(ofReference, rater), settings.get(SD), caveats));
            }
            progress.reached((variable + 1.0) / variables.size());
        }
        totals.refuse(form, table);
        variables.reportTargetAttributes(ratings, context::warn);
        centring.report("Compare the raw scores.", context::warn);
        reportDropped(all, ratings.pairing, context::warn);
        caveats.report("test", context::warn);
        return all;
    }

    /**
     * A rater with rows for at most half of the targets is taken to cover only those, such as the texts of one source
     * language. The other targets then need no warning.
     */
    private static void reportDropped(List<Difference> all, Pairing pairing, Consumer<String> warnings) {
        int[] rowsOfRater = new int[pairing.raters.names().size()];
        IntStream.of(pairing.raterOfRow).forEach(rater -> rowsOfRater[rater]++);
        int most = 0;
        for (Difference difference : all) {
            int rows = rowsOfRater[pairing.raters.indexOf(difference.rater())];
            int expected = 2 * rows <= pairing.targets() ? rows : pairing.targets();
            most = difference.targets() > 0 ? Math.max(most, expected - difference.targets()) : most;
        }
        if (most > 0) {
            warnings.accept("A comparison leaves out up to " + Counted.of(most, "target") + " without a value from"
                    + " both the rater and the reference. The Dropped column has the counts.");
        }
    }

    /** Holm's correction is over all its rows. */
    private MemoryTable table(List<Difference> all) {
        double[] adjusted = PValues.holm(all.stream().mapToDouble(Difference::p).toArray());
        IntStream.range(0, adjusted.length).forEach(row -> holmP.put(all.get(row), adjusted[row]));
        return layout().table(all);
    }

    /** One row for each variable and each rater but the reference. */
    private TableLayout<Difference> layout() {
        double bound = settings.get(BOUND);
        return new TableLayout<Difference>()
                .text("Variable", Difference::variable)
                .text("Rater", Difference::rater)
                .number("Difference", Difference::value)
                .number("Lower", row -> row.value() - row.margin(confidence))
                .number("Upper", row -> row.value() + row.margin(confidence))
                .number("t", Difference::t)
                .integer("df", row -> row.isTested() ? row.targets() - 1 : null)
                .number("p", Difference::p)
                .number("Holm p", holmP::get)
                .number("d", Difference::d)
                .number("d Lower", row -> row.ofD().lower(confidence))
                .number("d Upper", row -> row.ofD().upper(confidence))
                .text("Effect", row -> settings.get(LABELS).of(row.d()))
                .number("TOST p", row -> row.equivalenceP(bound))
                .text("Equivalent", row -> row.equivalent(bound, confidence))
                .number("r", Difference::r)
                .number("Reference Mean", Difference::referenceMean)
                .number("Rater Mean", Difference::mean)
                .number("Percent", row -> 100 * row.value() / row.base())
                .number("Percent Lower", row -> row.ofPercent().lower(confidence))
                .number("Percent Upper", row -> row.ofPercent().upper(confidence))
                .integer("Targets", Difference::targets)
                .integer("Dropped", Difference::dropped)
                .text("Note", Difference::note);
    }
}
