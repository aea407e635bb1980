package org.lexitally.engine.statistics;

import static org.lexitally.engine.table.Column.integer;
import static org.lexitally.engine.table.Column.number;
import static org.lexitally.engine.table.Column.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Table;

/** Finds the mean and SD of each variable in each group. The result is all that {@link Scaling} needs. */
public final class Standardizer {
    /** The standardizer table, which users store and edit. Both group columns are missing for the grand mean. */
    public static final Columns COLUMNS = Columns.of(
            text("Variable"),
            text("Group"),
            integer("n"),
            number("Mean"),
            number("SD"),
            text("Method"),
            text("Group Column"));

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

    /** Reads the table once, and gives a row for each variable and group, with groups in order of first appearance. */
    public MemoryTable fit(Table table, Consumer<String> warnings) {
        var pass = new Pass();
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
        for (int variable = 0; variable < variables.size(); variable++) {
            Moments[] byGroup = pass.unite(variable, groups);
            for (int group = 0; group < byGroup.length; group++) {
                fitted.add(
                        variables.names().get(variable),
                        grouping.name() == null ? null : groups.names().get(group),
                        byGroup[group].count(),
                        byGroup[group].mean(),
                        byGroup[group].sd(),
                        method.label(),
                        grouping.name());
            }
        }
        return fitted;
    }

    private static Moments[] emptyMoments(int count) {
        return Stream.generate(Moments::new).limit(count).toArray(Moments[]::new);
    }

    /** Keeps the spellings apart until the whole column has shown which of them are one group. */
    private final class Pass {
        private final Map<String, Moments[]> bySpelling = new LinkedHashMap<>();
        private long ungrouped;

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
            for (int variable = 0; variable < values.length; variable++) {
                moments[variable].add(values[variable]);
            }
        }

        Moments[] unite(int variable, Labels groups) {
            Moments[] byGroup = emptyMoments(groups.names().size());
            bySpelling.forEach((spelling, moments) -> byGroup[groups.indexOf(spelling)].addAll(moments[variable]));
            return byGroup;
        }
    }
}
