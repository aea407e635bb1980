package org.lexitally.engine.statistics;

import static org.lexitally.engine.table.Column.integer;
import static org.lexitally.engine.table.Column.number;
import static org.lexitally.engine.table.Column.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.table.Cancel;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Table;

/** How far each rater's scores lie from those of a reference rater, such as a translation's from the original's. */
public final class Differences {
    /** One row for each variable and each rater but the reference. */
    public static final Columns COLUMNS = Columns.of(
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
    public static final Columns SUMMARY_COLUMNS = Columns.of(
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

    /**
     * What to compare.
     *
     * @param reference the rater that the others are compared with
     * @param variables the columns to compare, or none for {@link Variables#defaults}
     * @param bound the largest d that counts as no difference
     * @param confidence the level of the limits, such as 0.95. The equivalence test is at 1 minus this level.
     */
    public record Options(
            Roles roles,
            String reference,
            List<String> variables,
            EffectSd sd,
            EffectLabels labels,
            double bound,
            double confidence) {
        public Options {
            variables = List.copyOf(variables);
        }
    }

    private final Options options;
    private final LongForm form;
    private final Variables variables;
    private final Confidence confidence;

    /** Checks the options against the columns, before any row is read. */
    public Differences(Columns input, Options options) {
        this.options = options;
        form = new LongForm(input, options.roles(), true);
        variables = Variables.choose(form.columns, options.variables(), form.roles());
        Counterparts.requireGiven(options.reference());
        if (!Double.isFinite(options.bound()) || options.bound() <= 0) {
            throw new InputException(
                    "The equivalence bound is " + options.bound() + ". Give a d above 0, such as 0.2.", Option.BOUND);
        }
        confidence = new Confidence(options.confidence());
    }

    /** Says which columns were taken, where they were found by their names. */
    public Optional<String> note() {
        return form.isStacked() ? Optional.empty() : variables.note();
    }

    /**
     * Compares each rater with the reference.
     *
     * @param dictionary tells the summary which categories belong together, or null
     */
    public Result run(Table table, @Nullable Dictionary dictionary, Progress progress, Consumer<String> warnings) {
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
                    own.add(Difference.of(name, List.of(reference, rater), options.sd(), confidence, caveats));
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
    public final class Result {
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
            reference = Counterparts.find(labels, options.reference());
            int[] all = new int[labels.names().size()];
            IntStream.of(pairing.raterOfRow).forEach(rater -> all[rater]++);
            rows = ArrayUtils.remove(all, reference);
        }

        public Options options() {
            return options;
        }

        /** As the table spells it. */
        public String reference() {
            return labels.names().get(reference);
        }

        /** All but the reference. */
        public List<String> raters() {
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
        public MemoryTable table() {
            var table = new MemoryTable(COLUMNS);
            double[] p = all().mapToDouble(Difference::p).toArray();
            double[] adjusted = Holm.adjust(p);
            List<String> raters = raters();
            for (int row = 0; row < p.length; row++) {
                Difference difference = differences.get(row / raters.size()).get(row % raters.size());
                double margin = difference.margin(confidence);
                double lower = difference.value() - margin;
                double upper = difference.value() + margin;
                double equivalence = difference.equivalenceP(options.bound());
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
                        options.labels().of(difference.d()),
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

        public MemoryTable summary() {
            return DifferenceSummary.of(groups, raters(), differences, options.labels());
        }
    }
}
