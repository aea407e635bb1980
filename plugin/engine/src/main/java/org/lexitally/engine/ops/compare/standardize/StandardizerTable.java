package org.lexitally.engine.ops.compare.standardize;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Scores;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.StatisticsSettings;

/** A standardizer table, ready to be applied to the rows that it was fitted on or to new ones. */
final class StandardizerTable {
    private static final String LEAVE_OUT = " To leave it out, remove its rows from the standardizer table.";

    private final Norm first;
    private final Labels groups;

    /** Each variable's norms by group; null where the table has no such row. */
    private final Map<String, @Nullable Norm[]> norms = new LinkedHashMap<>();

    private final Map<String, Norm> firstOfVariable = new LinkedHashMap<>();

    StandardizerTable(List<Norm> rows) {
        first = rows.get(0);
        groups = Labels.caseSensitive(rows.stream().map(Norm::group).distinct().toList());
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
                                + (norm.isGrouped() ? " in the group \"" + norm.group() + "\"" : "") + " ("
                                + earlier.place() + "). Remove one of the two.");
            }
            byGroup[group] = norm;
        }
    }

    /** Reads a table that passed {@link Norm#check}, and refuses rows that are impossible or contradict each other. */
    static StandardizerTable read(Table standardizerTable) {
        Columns columns = standardizerTable.columns();
        List<Norm> rows = new ArrayList<>();
        standardizerTable.read(row -> rows.add(Norm.read(columns, row)));
        if (rows.isEmpty()) {
            throw new InputException("The standardizer table has no rows, so there is nothing to apply.");
        }
        return new StandardizerTable(rows);
    }

    private static void requireSameGrouping(Norm norm, Norm first) {
        if (norm.isGrouped() != first.isGrouped() || !Objects.equals(norm.groupColumn(), first.groupColumn())) {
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
     * Finds the table's variables and groups in an input with these columns.
     *
     * @param group the input's group column, or null for the one that the table names
     */
    Rescaler bind(Columns input, @Nullable String group, Consumer<String> warnings) {
        if (group != null && !first.isGrouped()) {
            throw new InputException(
                    "The standardizer table holds grand means, so it cannot be applied within the groups of \"" + group
                            + "\". Choose no group column.",
                    StandardizerApply.GROUP);
        }
        String groupColumn = group == null ? first.groupColumn() : group;
        if (groupColumn == null && first.isGrouped()) {
            throw new InputException(
                    "The standardizer table has groups but no Group Column. Choose the column that names them.",
                    StandardizerApply.GROUP);
        }
        Grouping grouping = Grouping.of(input, groupColumn, StandardizerApply.GROUP);
        var scores = new Scores(input);
        Map<Integer, String> byColumn = new TreeMap<>();
        for (Norm norm : firstOfVariable.values()) {
            int column = column(input, scores, norm, warnings);
            requireUsable(input, column, grouping);
            String other = byColumn.put(column, norm.variable());
            if (other != null) {
                throw new InputException("The standardizer table's variables \"" + other + "\" and \"" + norm.variable()
                        + "\" name the same column. Spell them the same, or remove the rows of one.");
            }
        }
        return new Rescaler(
                grouping,
                groups,
                Variables.of(
                        input,
                        byColumn.keySet().stream().mapToInt(column -> column).toArray()),
                byColumn.values().stream().map(norms::get).toArray(Norm[][]::new));
    }

    /**
     * The input's column for a variable. A score is found by the name that its scorer gave it, even if its column was
     * renamed. These errors point to no setting, since the variables come from the table.
     */
    private int column(Columns input, Scores scores, Norm norm, Consumer<String> warnings) {
        String score = norm.provenance().score();
        String variable = norm.variable();
        if (score.isEmpty() || scores.isEmpty()) {
            return scores.find(variable, norms.keySet(), StatisticsSettings.VARIABLES, warnings)
                    .orElseThrow(() -> new InputException("The data lack the standardizer table's variable \""
                            + variable + "\". " + Suggestion.among(input.names(), variable) + LEAVE_OUT));
        }
        List<Integer> candidates = scores.called(score).stream()
                .filter(column -> input.get(column).name().equals(variable)
                        || !norms.containsKey(input.get(column).name()))
                .toList();
        List<String> names =
                candidates.stream().map(column -> input.get(column).name()).toList();
        if (names.isEmpty()) {
            throw new InputException("The data have no score for the standardizer table's variable \"" + variable
                    + "\". Were they scored with the same dictionary?" + LEAVE_OUT
                    + (input.find(variable).isEmpty()
                            ? ""
                            : " If the column of that name is the score, remove the table's columns Score and"
                                    + " Dictionary."));
        }
        if (names.size() > 1 && !names.contains(variable)) {
            throw new InputException("The standardizer table's variable \"" + variable + "\" may be any of "
                    + Suggestion.list(names) + ". Give that name to the one that you mean.");
        }
        return candidates.get(Math.max(0, names.indexOf(variable)));
    }

    private static void requireUsable(Columns input, int column, Grouping grouping) {
        String variable = input.get(column).name();
        if (column == grouping.column()) {
            throw new InputException(
                    "The column \"" + variable + "\" is a variable of the standardizer table, so it cannot name the"
                            + " group too.",
                    StandardizerApply.GROUP);
        }
        if (!input.get(column).type().isNumeric()) {
            throw new InputException("The standardizer table's variable \"" + variable
                    + "\" does not hold numbers in the data. Convert it to numbers." + LEAVE_OUT);
        }
    }
}
