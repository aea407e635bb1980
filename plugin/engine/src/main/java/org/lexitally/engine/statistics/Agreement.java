package org.lexitally.engine.statistics;

import static org.lexitally.engine.table.Column.integer;
import static org.lexitally.engine.table.Column.number;
import static org.lexitally.engine.table.Column.text;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Table;

/** How well raters agree on each variable of a table that has one row for each target and rater. */
public final class Agreement {
    /** One row for each variable and form. {@code Absolute ICC} is ICC(2,1) on every row. */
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
            text("Note"));

    /**
     * What to compare.
     *
     * @param target the column that names what was rated, such as a document
     * @param rater the column that names the language, translation or judge
     * @param variables the columns to compare, or none for {@link Variables#defaults}
     * @param forms the ICCs to give, which come in the order of {@link IccForm}
     * @param confidence the level of the limits, such as 0.95
     */
    public record Options(String target, String rater, List<String> variables, Set<IccForm> forms, double confidence) {
        public Options {
            variables = List.copyOf(variables);
            forms = Set.copyOf(forms);
        }
    }

    /** The tables, with the variables in the order given and the raters in order of first appearance. */
    public static final class Result {
        private final AgreementTables tables;
        private final Robustness robustness;

        private Result(AgreementTables tables, Robustness robustness) {
            this.tables = tables;
            this.robustness = robustness;
        }

        public MemoryTable icc() {
            return tables.icc;
        }

        public MemoryTable pearson() {
            return tables.pearson;
        }

        public MemoryTable descriptives() {
            return tables.descriptives;
        }

        public MemoryTable summary() {
            return tables.summary.table();
        }

        /** Computed at each call, so that a command that does not ask for it does not wait for it. */
        public MemoryTable spearman() {
            return robustness.spearman();
        }

        /** Computed at each call, too. */
        public MemoryTable leftOut() {
            return robustness.leftOut(tables.icc);
        }

        /** The level of the limits. */
        public double confidence() {
            return robustness.confidence().level();
        }
    }

    private final int target;
    private final int rater;
    private final Variables variables;
    private final List<IccForm> forms;
    private final Confidence confidence;

    /** Checks the options against the columns, before any row is read. */
    public Agreement(Columns input, Options options) {
        target = Labels.column(input, options.target(), Option.TARGET);
        rater = Labels.column(input, options.rater(), Option.RATER);
        if (target == rater) {
            throw new InputException(
                    "The column \"" + options.rater() + "\" cannot name both the target and the rater. Choose the"
                            + " document's id as the target, and the language, translation or judge as the rater.",
                    Option.RATER);
        }
        variables = Variables.choose(input, options.variables(), Map.of(target, "target", rater, "rater"));
        forms = options.forms().stream().sorted().toList();
        if (forms.isEmpty()) {
            throw new InputException(
                    "No form of the ICC is chosen. Choose at least one, such as ICC(3,1).", Option.FORM);
        }
        confidence = new Confidence(options.confidence());
    }

    /** Reads the table once, and holds the variables' values in memory. */
    public Result run(Table table, Consumer<String> warnings) {
        Ratings ratings = Ratings.read(table, target, rater, variables, warnings);
        var tables = new AgreementTables(forms, confidence);
        for (int variable = 0; variable < variables.size(); variable++) {
            tables.add(variables.names().get(variable), ratings.of(variable), variables.isDescriptor(variable));
        }
        tables.report(warnings);
        return new Result(tables, new Robustness(variables.names(), ratings, forms, confidence));
    }
}
