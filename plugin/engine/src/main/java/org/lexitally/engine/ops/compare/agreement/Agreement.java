package org.lexitally.engine.ops.compare.agreement;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Roles;
import org.lexitally.engine.internal.ratings.Totals;
import org.lexitally.engine.internal.ratings.Variables;

/** How well raters agree on each variable of a table that has one row for each target and rater. */
public final class Agreement {
    /**
     * One row for each variable and form. {@code Absolute ICC} is ICC(2,1) on every row. Here and for r, {@code Lower}
     * and {@code Upper} are the customary limits for normal scores, and the robust ones also hold for skewed scores.
     */
    public static final Columns ICC_COLUMNS = Columns.of(
            text("Variable"),
            text("Form"),
            number("ICC"),
            number("Lower"),
            number("Upper"),
            number("F"),
            integer("df1"),
            integer("df2"),
            number("p"),
            integer("Targets"),
            integer("Dropped"),
            text("Rating"),
            number("Absolute ICC"),
            number("Robust Lower"),
            number("Robust Upper"),
            text("Note"));

    /** One row for each variable and pair of raters. */
    public static final Columns PEARSON_COLUMNS = Columns.of(
            text("Variable"),
            text("Rater A"),
            text("Rater B"),
            number("r"),
            number("Lower"),
            number("Upper"),
            number("p"),
            integer("Targets"),
            number("Robust Lower"),
            number("Robust Upper"),
            text("Note"));

    /** One row for each variable and rater, over all of that rater's values. */
    public static final Columns DESCRIPTIVES_COLUMNS =
            Columns.of(text("Variable"), text("Rater"), integer("n"), number("Mean"), number("SD"));

    /** One row for each form, over the variables that are categories. */
    public static final Columns SUMMARY_COLUMNS = Columns.of(
            text("Form"),
            integer("Categories"),
            number("Mean ICC"),
            integer("Poor"),
            integer("Moderate"),
            integer("Good"),
            integer("Excellent"),
            integer("No ICC"),
            integer("Correlations"),
            integer("r > 0.50"),
            integer("r >= 0.72"),
            text("Note"));

    /** One row for each variable and pair of raters. */
    public static final Columns SPEARMAN_COLUMNS = Columns.of(
            text("Variable"),
            text("Rater A"),
            text("Rater B"),
            number("rho"),
            number("p"),
            integer("Targets"),
            text("Note"));

    /** One row for each variable, rater and form. {@code Change} is this ICC minus that of all raters. */
    public static final Columns LEFT_OUT_COLUMNS = Columns.of(
            text("Variable"),
            text("Form"),
            text("Left Out"),
            number("ICC"),
            number("Lower"),
            number("Upper"),
            number("Change"),
            integer("Targets"),
            text("Rating"),
            number("Robust Lower"),
            number("Robust Upper"),
            text("Note"));

    /** The tables that a run can give, in the order of the node's outputs. */
    public enum Part {
        ICC(ICC_COLUMNS),
        PEARSON(PEARSON_COLUMNS),
        DESCRIPTIVES(DESCRIPTIVES_COLUMNS),
        SUMMARY(SUMMARY_COLUMNS),
        SPEARMAN(SPEARMAN_COLUMNS),
        LEFT_OUT(LEFT_OUT_COLUMNS);

        @SuppressWarnings("ImmutableEnumChecker") // Columns copies its list.
        private final Columns columns;

        Part(Columns columns) {
            this.columns = columns;
        }

        public Columns columns() {
            return columns;
        }
    }

    /**
     * What to compare.
     *
     * @param variables the columns to compare, or none for {@link Variables#defaults}
     * @param forms the ICCs to give, which come in the order of {@link IccForm}
     * @param confidence the level of the limits, such as 0.95
     */
    public record Options(Roles roles, List<String> variables, Set<IccForm> forms, double confidence) {
        public Options {
            variables = List.copyOf(variables);
            forms = Set.copyOf(forms);
        }

        /** For a table with one row for each target and rater. */
        public Options(String target, String rater, List<String> variables, Set<IccForm> forms, double confidence) {
            this(new Roles(target, rater), variables, forms, confidence);
        }
    }

    /**
     * The tables that were asked for, with the variables in the order given and the raters in order of first
     * appearance.
     *
     * @param confidence the level of the limits
     */
    public record Result(Map<Part, MemoryTable> tables, double confidence) {
        public MemoryTable table(Part part) {
            return Objects.requireNonNull(tables.get(part), () -> part + " was not asked for");
        }

        public MemoryTable icc() {
            return table(Part.ICC);
        }

        public MemoryTable pearson() {
            return table(Part.PEARSON);
        }

        public MemoryTable descriptives() {
            return table(Part.DESCRIPTIVES);
        }

        public MemoryTable summary() {
            return table(Part.SUMMARY);
        }

        public MemoryTable spearman() {
            return table(Part.SPEARMAN);
        }

        public MemoryTable leftOut() {
            return table(Part.LEFT_OUT);
        }
    }

    private final LongForm form;
    private final Variables variables;
    private final List<IccForm> forms;
    private final Confidence confidence;

    /** Checks the options against the columns, before any row is read. */
    public Agreement(Columns input, Options options) {
        form = new LongForm(input, options.roles(), true);
        if (options.variables().isEmpty()
                && Variables.defaults(form.columns, List.of(form.name(form.target), form.name(form.rater)))
                        .isEmpty()) {
            throw new InputException(
                    "The table has no numeric column to use as a variable. Score the texts first, or compare ratings"
                            + " that are words on a nominal or an ordinal scale.",
                    Option.SCALE);
        }
        variables = Variables.choose(form.columns, options.variables(), form.roles());
        forms = options.forms().stream().sorted().toList();
        if (forms.isEmpty()) {
            throw new InputException(
                    "No form of the ICC is chosen. Choose at least one, such as ICC(3,1).", Option.FORM);
        }
        confidence = new Confidence(options.confidence());
    }

    /** Says which columns were taken, where they were found by their names. */
    public Optional<String> note() {
        return form.isStacked() ? Optional.empty() : variables.note();
    }

    /** Gives all tables. */
    public Result run(Table table, Consumer<String> warnings) {
        return run(table, EnumSet.allOf(Part.class), Progress.NONE, warnings);
    }

    /** Computes only what these parts need. */
    public Result run(Table table, Set<Part> parts, Progress progress, Consumer<String> warnings) {
        var tables = new AgreementTables(parts, forms, confidence);
        variables.report(warnings);
        variables.reportStandardized(warnings);
        boolean oneWay = forms.stream().allMatch(own -> own.model() == IccForm.Model.ONE_WAY);
        var reader = new Pairing.Reader(form.target, form.rater, oneWay ? Ratings.LARGEST_CROWD : Ratings.MOST_RATERS);
        try (Ratings ratings = Ratings.read(form.of(table), reader, variables.size(), variables::read, warnings)) {
            var totals = new Totals(ratings.pairing, true);
            for (int variable : variables.rated(ratings, warnings)) {
                String name = variables.names().get(variable);
                double[] byRow = ratings.byRow(variable);
                totals.add(byRow);
                if (ratings.isCrowd()) {
                    tables.addCrowd(name, ratings.pairing, byRow, variables.isDescriptor(variable));
                } else {
                    tables.add(name, ratings.byRater(byRow), variables.isDescriptor(variable));
                }
                progress.reached((variable + 1.0) / variables.size());
            }
            totals.refuse(form, table);
            ratings.reportCrowd(
                    parts.contains(Part.ICC) || parts.contains(Part.SUMMARY) || parts.contains(Part.DESCRIPTIVES),
                    warnings);
        }
        tables.report(warnings);
        return new Result(tables.tables(), confidence.level());
    }
}
