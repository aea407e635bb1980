package org.lexitally.engine.ops.compare.standardize;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;

/** Finds the mean and SD of each variable in each group. The result is all that {@link Scaling} needs. */
public final class Standardizer {
    /** What every standardizer table has. Both group columns are missing for the grand mean. */
    public static final Columns REQUIRED_COLUMNS = Columns.of(
            text("Variable"),
            text("Group"),
            integer("n"),
            number("Mean"),
            number("SD"),
            text("Method"),
            text("Group Column"));

    /** The standardizer table, which users store and edit. */
    public static final Columns COLUMNS = REQUIRED_COLUMNS.plus(Provenance.COLUMNS);

    /** One row for each variable. {@code Share} is {@code Between} / ({@code Between} + {@code Within}). */
    public static final Columns SHARE_COLUMNS = Columns.of(
            text("Variable"),
            integer("Groups"),
            integer("n"),
            number("Between"),
            number("Within"),
            number("Share"),
            number("Eta Squared"),
            number("F"),
            integer("df1"),
            integer("df2"),
            number("p"),
            text("Note"));

    /** Stops a column of row ids before its groups fill the memory. */
    private static final int MOST_GROUPS = 10_000;

    /** What a value becomes. */
    public enum Method {
        /** (value − mean) / SD. */
        Z_SCORE("z-score"),
        /** value − mean. */
        CENTER("center");

        private final String label;

        Method(String label) {
            this.label = label;
        }

        /** The name in the standardizer table. */
        public String label() {
            return label;
        }

        /**
         * NaN where there is no such value. Published norms may come without their n. Where the SD is 0, as in a category
         * that no text of the group has, values are only centered, so that no learner loses their rows.
         */
        double apply(double value, double n, double mean, double sd) {
            if (this == CENTER) {
                return value - mean;
            }
            return n < 2 ? Double.NaN : (value - mean) / (sd == 0 ? 1 : sd);
        }
    }

    /**
     * What to standardize.
     *
     * @param group the column that names the groups, or null for the grand mean
     * @param variables the columns to standardize, or none for {@link Variables#defaults}
     */
    public record Options(@Nullable String group, List<String> variables, Method method) {
        public Options {
            variables = List.copyOf(variables);
        }
    }

    /**
     * What one reading of a table gives.
     *
     * @param norms the standardizer table
     * @param shares the variance between groups
     * @param groups all the groups, or one empty name for the grand mean
     * @param distributions for each of the first variables, those of the first groups
     */
    public record Result(
            MemoryTable norms, MemoryTable shares, List<String> groups, List<List<Distribution>> distributions) {}

    private final Grouping grouping;
    private final Variables variables;
    private final Method method;

    /** Checks the options against the columns, before any row is read. */
    public Standardizer(Columns input, Options options) {
        grouping = Grouping.of(input, options.group());
        variables = Variables.choose(input, options.variables(), grouping.role());
        method = options.method();
    }

    /** The indexes of the input columns that applying the fitted table replaces, in ascending order. */
    public int[] replaced() {
        return IntStream.of(variables.columns()).sorted().toArray();
    }

    /** Says which columns were taken, where they were found by their names and no warning lists them. */
    public Optional<String> note() {
        return variables.areGuessed() && variables.size() > 1 ? Optional.empty() : variables.note();
    }

    /** Reads the table once, and gives a row for each variable and group, with groups in order of first appearance. */
    public MemoryTable fit(Table table, Consumer<String> warnings) {
        return run(table, warnings).norms();
    }

    /** The same with the shares of variance, and with no distributions. */
    public Result run(Table table, Consumer<String> warnings) {
        return run(table, null, warnings);
    }

    /** The same with the distributions, for a plot. */
    public Result runAndSample(Table table, Consumer<String> warnings) {
        return run(table, new Reservoir(), warnings);
    }

    private Result run(Table table, @Nullable Reservoir sample, Consumer<String> warnings) {
        variables.report(warnings);
        variables.reportGuess(warnings);
        List<Provenance> provenances = Provenance.of(variables, table);
        var pass = new Pass(sample);
        table.read(pass::add);
        if (pass.bySpelling.isEmpty()) {
            throw pass.ungrouped == 0
                    ? new InputException("The table has no rows to take means and SDs from.")
                    : new InputException("The column \"" + grouping.name() + "\" is empty in every row.", Option.GROUP);
        }
        if (pass.ungrouped > 0) {
            warnings.accept("The means and SDs leave out " + Counted.of(pass.ungrouped, "row") + " with no group.");
        }
        var groups = new Labels(pass.bySpelling.keySet());
        groups.report("group", warnings);
        var fitted = new MemoryTable(COLUMNS);
        var shares = new VarianceShares(grouping.name() != null);
        for (int variable = 0; variable < variables.size(); variable++) {
            Moments[] byGroup = pass.unite(variable, groups);
            shares.add(variables.names().get(variable), byGroup);
            for (int group = 0; group < byGroup.length; group++) {
                Stream<@Nullable Object> norm = Stream.of(
                        variables.names().get(variable),
                        grouping.name() == null ? null : groups.names().get(group),
                        byGroup[group].count(),
                        byGroup[group].mean(),
                        byGroup[group].sd(),
                        method.label(),
                        grouping.name());
                fitted.add(
                        Stream.concat(norm, provenances.get(variable).cells()).toArray());
            }
        }
        return new Result(
                fitted,
                shares.table(),
                groups.names(),
                sample == null ? List.of() : distributions(sample, groups, fitted));
    }

    private List<List<Distribution>> distributions(Reservoir sample, Labels groups, MemoryTable fitted) {
        int count = groups.names().size();
        List<List<double[]>> rows = IntStream.range(0, Math.min(count, Distribution.MOST_GROUPS))
                .mapToObj(group -> sample.rows(groups, group))
                .toList();
        return IntStream.range(0, Math.min(variables.size(), Distribution.MOST_VARIABLES))
                .mapToObj(variable -> IntStream.range(0, rows.size())
                        .mapToObj(group -> Distribution.of(
                                rows.get(group), variable, scale(fitted.rows().get(variable * count + group))))
                        .toList())
                .toList();
    }

    private DoubleUnaryOperator scale(Row norm) {
        List<String> names = COLUMNS.names();
        double n = norm.number(names.indexOf("n"));
        double mean = norm.number(names.indexOf("Mean"));
        double sd = norm.number(names.indexOf("SD"));
        return value -> method.apply(value, n, mean, sd);
    }

    private static Moments[] emptyMoments(int count) {
        return Stream.generate(Moments::new).limit(count).toArray(Moments[]::new);
    }

    /** Keeps the spellings apart until the whole column has shown which of them are one group. */
    private final class Pass {
        private final Map<String, Moments[]> bySpelling = new LinkedHashMap<>();
        private final @Nullable Reservoir sample;
        private final RunningSums sums = new RunningSums(variables.size());
        private long ungrouped;

        Pass(@Nullable Reservoir sample) {
            this.sample = sample;
        }

        void add(Row row) {
            String spelling = grouping.label(row);
            if (spelling == null) {
                ungrouped++;
                return;
            }
            Moments[] moments = bySpelling.computeIfAbsent(spelling, key -> emptyMoments(variables.size()));
            if (bySpelling.size() > MOST_GROUPS) {
                throw new InputException(
                        "The column \"" + grouping.name() + "\" has more than " + Counted.of(MOST_GROUPS, "group")
                                + ", which is the limit. Choose a column that many rows share, such as the language.",
                        Option.GROUP);
            }
            double[] values = variables.read(row);
            sums.add(row, values);
            for (int variable = 0; variable < values.length; variable++) {
                moments[variable].add(values[variable]);
            }
            if (sample != null) {
                sample.add(spelling, values);
            }
        }

        Moments[] unite(int variable, Labels groups) {
            Moments[] byGroup = emptyMoments(groups.names().size());
            bySpelling.forEach((spelling, moments) -> byGroup[groups.indexOf(spelling)].addAll(moments[variable]));
            return byGroup;
        }
    }
}
