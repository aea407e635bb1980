package org.lexitally.engine.ops.compare.agreement;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Roles;
import org.lexitally.engine.internal.ratings.Totals;
import org.lexitally.engine.internal.ratings.Variables;

/** How well raters agree on ratings that are names or steps of a scale, where {@link Agreement} needs numbers. */
public final class Kappas {
    /** Where there are more ratings than this, and more than half as many as targets, they are hardly a scheme. */
    private static final int MANY_LEVELS = 20;

    /** The tables that a run can give, in the order of the node's outputs. */
    public enum Part {
        /** One row for each variable and statistic, of all raters and then of each pair. */
        KAPPA(Columns.of(
                text("Variable"),
                text("Statistic"),
                text("Rater A"),
                text("Rater B"),
                number("Value"),
                number("Lower"),
                number("Upper"),
                integer("Targets"),
                integer("Dropped"),
                text("Strength"),
                text("Note"))),
        /** One row for each variable, pair of raters and pair of ratings that they gave. */
        CROSSTAB(Columns.of(
                text("Variable"),
                text("Rater A"),
                text("Rater B"),
                text("Rating A"),
                text("Rating B"),
                integer("Targets"))),
        /** One row for each variable, rater and rating that the rater gave. */
        COUNTS(Columns.of(text("Variable"), text("Rater"), text("Rating"), integer("n"), number("Percent"))),
        /** One row for each variable and rating, with the alpha of that rating against all others. */
        EACH_RATING(Columns.of(text("Variable"), text("Rating"), integer("n"), number("Alpha"), text("Strength"))),
        /** Empty on a nominal scale. */
        SPEARMAN(Agreement.SPEARMAN_COLUMNS),
        /** One row for each variable and rater. {@code Change} is this alpha minus that of all raters. */
        LEFT_OUT(Columns.of(
                text("Variable"),
                text("Statistic"),
                text("Left Out"),
                number("Value"),
                number("Lower"),
                number("Upper"),
                number("Change"),
                integer("Targets"),
                text("Strength"),
                text("Note")));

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
     * @param variables the columns to compare, or none for all that may hold ratings
     * @param ordinal whether the ratings have an order
     * @param levels all ratings from lowest to highest, with commas or else semicolons between them, or blank
     * @param confidence the level of the limits, such as 0.95
     */
    public record Options(Roles roles, List<String> variables, boolean ordinal, String levels, double confidence) {
        public Options {
            variables = List.copyOf(variables);
        }
    }

    /**
     * The tables that were asked for.
     *
     * @param confidence the level of the limits
     */
    public record Result(Map<Part, MemoryTable> tables, boolean ordinal, double confidence) {
        public MemoryTable table(Part part) {
            return Objects.requireNonNull(tables.get(part), () -> part + " was not asked for");
        }

        /** The alpha that fits the scale. */
        public KappaStatistic alpha() {
            return ordinal ? KappaStatistic.ALPHA_ORDINAL : KappaStatistic.ALPHA_NOMINAL;
        }

        boolean hasAny(Part... parts) {
            return Stream.of(parts).anyMatch(tables::containsKey);
        }
    }

    private final Options options;
    private final LongForm form;
    private final Variables variables;
    private final List<String> listed;
    private final Confidence confidence;

    /** Checks the options against the columns, before any row is read. */
    public Kappas(Columns input, Options options) {
        this.options = options;
        form = new LongForm(input, options.roles(), false);
        variables = Variables.ratings(form.columns, options.variables(), form.roles());
        listed = Levels.parse(options.levels());
        confidence = new Confidence(options.confidence());
    }

    /** Says which columns were taken, where they were found by their names. */
    public Optional<String> note() {
        return form.isStacked() ? Optional.empty() : variables.note();
    }

    /** Computes only what these parts need. */
    public Result run(Table table, Set<Part> parts, Progress progress, Consumer<String> warnings) {
        variables.report(warnings);
        var result = new Result(new EnumMap<>(Part.class), options.ordinal(), confidence.level());
        parts.forEach(part -> result.tables().put(part, new MemoryTable(part.columns())));
        List<Levels> levels =
                variables.names().stream().map(name -> new Levels(name, listed)).toList();
        int[] columns = variables.columns();
        Function<Row, double[]> codes = row -> {
            double[] values = new double[columns.length];
            Arrays.setAll(values, variable -> levels.get(variable).read(row, columns[variable]));
            return values;
        };
        var reader = new Pairing.Reader(form.target, form.rater, Ratings.LARGEST_CROWD);
        try (Ratings ratings = Ratings.read(form.of(table), reader, variables.size(), codes, warnings)) {
            boolean byRater =
                    result.hasAny(Part.KAPPA, Part.CROSSTAB, Part.SPEARMAN, Part.LEFT_OUT) && !ratings.isCrowd();
            ratings.reportCrowd(result.hasAny(Part.KAPPA, Part.COUNTS, Part.EACH_RATING), warnings);
            var totals = new Totals(ratings.pairing, false);
            var caveats = new Caveats();
            for (int variable : usable(levels, warnings)) {
                String name = variables.names().get(variable);
                Levels.Order order = levels.get(variable).order(options.ordinal());
                levels.get(variable).report(warnings);
                reportScale(name, order, ratings.pairing.targets(), warnings);
                double[] byRow = ratings.byRow(variable);
                Arrays.setAll(byRow, row -> order.place(byRow[row]));
                if (order.numbers().length > 0) {
                    totals.add(DoubleStream.of(byRow)
                            .map(place -> Double.isNaN(place) ? Double.NaN : order.numbers()[(int) place])
                            .toArray());
                }
                var tables = new KappaTables(result, confidence, caveats, ratings.pairing, name, order, byRow);
                tables.addOverall(ratings.isCrowd());
                if (byRater) {
                    tables.addByRater(ratings.byRater(byRow));
                }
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
        return result;
    }

    /** A column that nobody picked, and that turns out to hold texts or measurements, is passed over. */
    private List<Integer> usable(List<Levels> levels, Consumer<String> warnings) {
        Map<Boolean, List<Integer>> overflows = IntStream.range(0, levels.size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        variable -> levels.get(variable).overflows()));
        List<Integer> usable = overflows.getOrDefault(false, List.of());
        List<String> others = overflows.getOrDefault(true, List.of()).stream()
                .map(variables.names()::get)
                .toList();
        if (!others.isEmpty()) {
            String cause = "There are more than " + Counted.of(Levels.MOST, "different rating") + " for "
                    + Counted.listed("variable", others) + ", which is the limit.";
            if (usable.isEmpty() || !options.variables().isEmpty()) {
                throw new InputException(cause + " Compare measurements on a numeric scale.", Option.SCALE);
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
        if (options.ordinal()
                && IntStream.range(2, numbers.length)
                        .anyMatch(at ->
                                Math.abs((numbers[at] - numbers[at - 1]) / (numbers[1] - numbers[0]) - 1) > 1e-9)) {
            warnings.accept("The weighted kappas of \"" + variable + "\" take the steps between "
                    + Suggestion.list(order.names()) + " as equal. If the scale has ratings that nobody gave, list"
                    + " all its ratings.");
        }
    }
}
