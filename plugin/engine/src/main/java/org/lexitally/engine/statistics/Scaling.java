package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.table.Table;

/** A standardizer table, ready to be applied to the rows that it was fitted on or to new ones. */
public final class Scaling {
    private final Norm first;
    private final Labels groups;

    /** Each variable's norms by group; null where the table has no such row. */
    private final Map<String, @Nullable Norm[]> norms = new LinkedHashMap<>();

    private Scaling(List<Norm> rows) {
        first = rows.get(0);
        groups = new Labels(rows.stream().map(Norm::group).distinct().toList());
        Map<String, Norm> firstOfVariable = new LinkedHashMap<>();
        for (Norm norm : rows) {
            requireSameGrouping(norm, first);
            requireSameMethod(norm, firstOfVariable.computeIfAbsent(norm.variable(), key -> norm));
            @Nullable
            Norm[] byGroup = norms.computeIfAbsent(
                    norm.variable(), key -> new Norm[groups.names().size()]);
            int group = groups.indexOf(norm.group());
            Norm earlier = byGroup[group];
            if (earlier != null) {
                throw Norm.mistake(
                        norm.place(),
                        "already has a row for \"" + norm.variable() + "\""
                                + (isGrouped(norm) ? " in the group \"" + norm.group() + "\"" : "") + " ("
                                + earlier.place() + "). Remove one of the two.");
            }
            byGroup[group] = norm;
        }
    }

    /** Refuses columns that are not a standardizer table's, before any row is read. */
    public static void check(Columns standardizerTable) {
        Norm.check(standardizerTable);
    }

    /** Reads a table with {@link Standardizer#COLUMNS}, and refuses rows that are impossible or at odds. */
    public static Scaling read(Table standardizerTable) {
        Columns columns = standardizerTable.columns();
        check(columns);
        List<Norm> rows = new ArrayList<>();
        standardizerTable.read(row -> rows.add(Norm.read(columns, row)));
        if (rows.isEmpty()) {
            throw new InputException("The standardizer table has no rows, so there is nothing to apply.");
        }
        return new Scaling(rows);
    }

    private static boolean isGrouped(Norm norm) {
        return !norm.group().equals(Grouping.ALL_ROWS);
    }

    private static void requireSameGrouping(Norm norm, Norm first) {
        if (isGrouped(norm) != isGrouped(first) || !Objects.equals(norm.groupColumn(), first.groupColumn())) {
            throw Norm.mistake(
                    norm.place(),
                    "groups this row differently from its first (" + first.place() + "). Give every row a Group and"
                            + " the same Group Column, or leave both empty everywhere for the grand mean.");
        }
    }

    private static void requireSameMethod(Norm norm, Norm first) {
        if (norm.method() != first.method()) {
            throw Norm.mistake(
                    norm.place(),
                    "has another Method for \"" + norm.variable() + "\" than before (" + first.place()
                            + "), which would put its groups on different scales. Use one method for a variable.");
        }
    }

    /**
     * Prepares one pass over rows with these columns.
     *
     * @param group the input's group column, or null for the one that the table names
     */
    public Binding bind(Columns input, @Nullable String group) {
        if (group != null && !isGrouped(first)) {
            throw new InputException(
                    "The standardizer table holds grand means, so it cannot be applied within the groups of \"" + group
                            + "\". Choose no group column.",
                    Option.GROUP);
        }
        String groupColumn = group == null ? first.groupColumn() : group;
        if (groupColumn == null && isGrouped(first)) {
            throw new InputException(
                    "The standardizer table has groups but no Group Column. Choose the column that names them.",
                    Option.GROUP);
        }
        Grouping grouping = Grouping.of(input, groupColumn);
        Map<Integer, String> byColumn = new TreeMap<>();
        for (String variable : norms.keySet()) {
            String other = byColumn.put(column(input, variable, grouping), variable);
            if (other != null) {
                throw new InputException("The standardizer table's variables \"" + other + "\" and \"" + variable
                        + "\" name the same column. Spell them the same.");
            }
        }
        List<String> names = List.copyOf(byColumn.values());
        return new Binding(
                grouping,
                groups,
                Variables.choose(input, names, grouping.role()),
                names.stream().map(norms::get).toArray(Norm[][]::new));
    }

    /** These errors name no option, since the variables come from the table and not from a setting. */
    private static int column(Columns input, String variable, Grouping grouping) {
        String remedy = " To leave it out, remove its rows from the standardizer table.";
        int column = input.find(variable)
                .orElseThrow(() -> new InputException("The data lack the standardizer table's variable \"" + variable
                        + "\". " + Suggestion.among(input.names(), variable) + remedy));
        if (column == grouping.column()) {
            throw new InputException(
                    "The column \"" + variable + "\" is a variable of the standardizer table, so it cannot name the"
                            + " group too.",
                    Option.GROUP);
        }
        if (!input.get(column).type().isNumeric()) {
            throw new InputException("The standardizer table's variable \"" + variable
                    + "\" does not hold numbers in the data. Convert it to numbers." + remedy);
        }
        return column;
    }

    /** A scaling at work on one input. Several threads may apply it at once. */
    public static final class Binding {
        private final Grouping grouping;
        private final Labels groups;
        private final Variables variables;
        private final @Nullable Norm[][] norms;
        private final Losses losses = new Losses();

        private Binding(Grouping grouping, Labels groups, Variables variables, @Nullable Norm[][] norms) {
            this.grouping = grouping;
            this.groups = groups;
            this.variables = variables;
            this.norms = norms;
        }

        /** The indexes of the input columns to replace, ascending. They keep their names, and all become numbers. */
        public int[] replaced() {
            return variables.columns();
        }

        /** The row's new value for each of {@link #replaced}, with NaN for a missing one. */
        public double[] apply(Row row) {
            double[] values = variables.read(row);
            String label = grouping.label(row);
            int group = label == null ? -1 : groups.indexOf(label);
            if (group < 0) {
                losses.addRow(label);
                Arrays.fill(values, Double.NaN);
                return values;
            }
            for (int variable = 0; variable < values.length; variable++) {
                if (!Double.isNaN(values[variable])) {
                    Norm norm = norms[variable][group];
                    values[variable] = norm == null ? Double.NaN : norm.apply(values[variable]);
                    if (Double.isNaN(values[variable])) {
                        losses.addValue(
                                variables.names().get(variable), groups.names().get(group), norm);
                    }
                }
            }
            return values;
        }

        /** Warns of the values that became missing so far, once for each cause. */
        public void report(Consumer<String> warnings) {
            losses.report(warnings);
        }
    }
}
