package org.lexitally.engine.ops.compare.differences;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;
import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.StatisticsSettings.RATER;
import static org.lexitally.engine.ops.StatisticsSettings.REFERENCE;
import static org.lexitally.engine.ops.StatisticsSettings.TARGET;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Holm;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Centring;
import org.lexitally.engine.internal.ratings.Counterparts;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Roles;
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
    public static final Output PLOT = Output.of("plot", Output.Kind.PLOT, "Also draw each d here, as PNG.");

    public static final Operation OPERATION = Operation.of(Differences::new)
            .reads(SCORES, DICTIONARY)
            .takes(TARGET, RATER, REFERENCE, VARIABLES, BOUND, LABELS, SD, CONFIDENCE)
            .writes(TABLE, SUMMARY, PLOT);

    /** One row for each variable and each rater but the reference. */
    static final Columns COLUMNS = Columns.of(
            text("Variable"),
            text("Rater"),
            number("Difference"),
            number("Lower"),
            number("Upper"),
            number("t"),
            integer("df"),
            number("p"),
            number("Holm p"),
            number("d"),
            number("d Lower"),
            number("d Upper"),
            text("Effect"),
            number("TOST p"),
            text("Equivalent"),
            number("r"),
            number("Reference Mean"),
            number("Rater Mean"),
            number("Percent"),
            number("Percent Lower"),
            number("Percent Upper"),
            integer("Targets"),
            integer("Dropped"),
            text("Note"));

    /** One row for each group of variables and each rater, and one for the mean over several raters. */
    static final Columns SUMMARY_COLUMNS = Columns.of(
            text("Group"),
            text("Rater"),
            integer("Variables"),
            number("Mean r"),
            integer("Correlations"),
            number("Overall d"),
            text("Effect"),
            number("Mean Absolute d"),
            integer("Leaves"),
            text("Note"));

    private final Settings settings;
    private final LongForm form;
    private final Variables variables;
    private final Confidence confidence;

    private Differences(Context context) {
        settings = context.settings();
        Columns input = Content.of(context.table(SCORES));
        form = new LongForm(input, new Roles(settings.get(TARGET), settings.get(RATER)), true);
        variables = Variables.choose(form.columns, settings.get(VARIABLES), form.roles());
        Counterparts.requireGiven(settings.get(REFERENCE));
        double bound = settings.get(BOUND);
        if (!Double.isFinite(bound) || bound <= 0) {
            throw new InputException("The equivalence bound is " + bound + ". Give a d above 0, such as 0.2.", BOUND);
        }
        confidence = new Confidence(settings.get(CONFIDENCE));
        context.plan(TABLE, Schema.of(COLUMNS).labels(input, settings.get(RATER), "Rater"));
        context.plan(SUMMARY, SUMMARY_COLUMNS);
    }

    @Override
    public void run(Context context) {
        variables.note().filter(note -> !form.isStacked()).ifPresent(context::note);
        // The scorer has warned of the dictionary's entries, and only its categories matter here.
        Dictionary dictionary =
                context.has(DICTIONARY) ? DictionaryTable.read(context.table(DICTIONARY), warning -> {}) : null;
        Result result = compare(context.table(SCORES, 0.8), dictionary, context.progress(0.2), context::warn);
        context.write(TABLE, result::table);
        context.write(SUMMARY, result::summary);
        context.draw(PLOT, () -> DifferencePlot.of(result, context::warn));
    }

    private Result compare(Table table, @Nullable Dictionary dictionary, Progress progress, Consumer<String> warnings) {
        var groups = new CategoryGroups(variables, dictionary);
        variables.report(warnings);
        variables.reportStandardized(warnings);
        try (Ratings ratings = Ratings.read(form.of(table), form.target, form.rater, variables, warnings)) {
            var result = new Result(ratings.pairing, groups);
            var caveats = new Caveats();
            var totals = new Totals(ratings.pairing, false);
            List<String> centred = new ArrayList<>();
            for (int variable = 0; variable < variables.size(); variable++) {
                String name = variables.names().get(variable);
                double[] byRow = ratings.byRow(variable);
                totals.add(byRow);
                List<RaterValues> raters = new ArrayList<>(ratings.byRater(byRow));
                if (Centring.isWithinRaters(raters)) {
                    centred.add(name);
                }
                RaterValues reference = raters.remove(result.reference);
                List<Difference> own = new ArrayList<>();
                for (RaterValues rater : raters) {
                    Cancel.check();
                    own.add(Difference.of(name, List.of(reference, rater), settings.get(SD), confidence, caveats));
                }
                result.differences.add(own);
                progress.reached((variable + 1.0) / variables.size());
            }
            totals.refuse(form, table);
            variables.reportFacts(ratings, warnings);
            if (!centred.isEmpty()) {
                warnings.accept(Centring.warning(centred) + " Compare the raw scores.");
            }
            result.reportDropped(warnings);
            caveats.report("test", warnings);
            return result;
        }
    }

    /** The variables come in the order given, and the raters in order of first appearance. */
    final class Result {
        private final Labels labels;
        private final int reference;
        private final int targets;
        private final CategoryGroups groups;

        /** By rater, without the reference. */
        private final int[] rows;

        /** By variable and rater. */
        private final List<List<Difference>> differences = new ArrayList<>();

        private Result(Pairing pairing, CategoryGroups groups) {
            this.groups = groups;
            labels = pairing.raters;
            targets = pairing.targets();
            reference = Counterparts.find(labels, settings.get(REFERENCE));
            int[] all = new int[labels.names().size()];
            IntStream.of(pairing.raterOfRow).forEach(rater -> all[rater]++);
            rows = ArrayUtils.remove(all, reference);
        }

        Settings settings() {
            return settings;
        }

        /** As the table spells it. */
        String reference() {
            return labels.names().get(reference);
        }

        /** All but the reference. */
        List<String> raters() {
            List<String> others = new ArrayList<>(labels.names());
            others.remove(reference);
            return others;
        }

        private Stream<Difference> all() {
            return differences.stream().flatMap(List::stream);
        }

        /** A rater with rows for at most half of the targets has its own share of them, such as one source language's. */
        private void reportDropped(Consumer<String> warnings) {
            int most = 0;
            for (List<Difference> byRater : differences) {
                for (int rater = 0; rater < rows.length; rater++) {
                    int paired = byRater.get(rater).targets();
                    int own = 2 * rows[rater] <= targets ? rows[rater] : targets;
                    most = paired > 0 ? Math.max(most, own - paired) : most;
                }
            }
            if (most > 0) {
                warnings.accept("A comparison leaves out up to " + Counted.of(most, "target") + " without a value from"
                        + " both the rater and the reference. The Dropped column has the counts.");
            }
        }

        /** Holm's correction is over all its rows. */
        MemoryTable table() {
            var table = new MemoryTable(COLUMNS);
            double[] p = all().mapToDouble(Difference::p).toArray();
            double[] adjusted = Holm.adjust(p);
            List<String> raters = raters();
            for (int row = 0; row < p.length; row++) {
                Difference difference = differences.get(row / raters.size()).get(row % raters.size());
                double margin = difference.margin(confidence);
                double lower = difference.value() - margin;
                double upper = difference.value() + margin;
                double equivalence = difference.equivalenceP(settings.get(BOUND));
                table.add(
                        variables.names().get(row / raters.size()),
                        raters.get(row % raters.size()),
                        difference.value(),
                        lower,
                        upper,
                        difference.t(),
                        difference.isTested() ? difference.targets() - 1 : null,
                        p[row],
                        adjusted[row],
                        difference.d(),
                        difference.ofD().lower(confidence),
                        difference.ofD().upper(confidence),
                        settings.get(LABELS).of(difference.d()),
                        equivalence,
                        equivalence < 1 - confidence.level() ? "yes" : difference.targets() < 2 ? null : "not shown",
                        difference.r(),
                        difference.referenceMean(),
                        difference.mean(),
                        100 * difference.value() / difference.base(),
                        difference.ofPercent().lower(confidence),
                        difference.ofPercent().upper(confidence),
                        difference.targets(),
                        targets - difference.targets(),
                        difference.note());
            }
            return table;
        }

        MemoryTable summary() {
            return DifferenceSummary.of(groups, raters(), differences, settings.get(LABELS));
        }
    }
}
