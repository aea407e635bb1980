package org.lexitally.engine.ops.compare.groups;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.ratings.Factor;
import org.lexitally.engine.internal.ratings.ValueStore;

/**
 * The rows that have a value in every column with a role. Memory holds those columns and the one variable that is asked
 * for. The other variables wait in a {@link ValueStore}.
 */
final class ComparedRows {
    private static final RoleReader.Limit GROUPS = new RoleReader.Limit(
            50,
            "groups",
            "Choose a column with fewer, or choose it as the outcome if it measures something.",
            GroupComparison.GROUP);
    private static final RoleReader.Limit STRATA = new RoleReader.Limit(
            50,
            "strata",
            "If it names persons or conversations, choose it as the cluster column.",
            GroupComparison.WITHIN);
    private static final RoleReader.Limit CATEGORIES = new RoleReader.Limit(
            100,
            "categories for a covariate",
            "If it measures something, make sure that it holds numbers. If it names persons, choose it as the cluster"
                    + " column.",
            GroupComparison.COVARIATES);
    private static final RoleReader.Limit CLUSTERS =
            new RoleReader.Limit(Integer.MAX_VALUE, "clusters", "", GroupComparison.CLUSTER);

    final ComparedColumns columns;

    /** The groups, with the reference as their baseline, or the outcome. */
    final Predictor compared;

    final List<Predictor> covariates;

    /** None for an outcome. */
    final List<String> groups;

    /** Without a column to compare within, all rows are one stratum with an empty name. */
    final Predictor strata;

    final List<String> stratumNames;

    /** Without a cluster column, each row is a cluster of its own. */
    final int[] clusterOfRow;

    final IgnoredLanguages languages;

    /** The rows, with those of a cluster together and the clusters in ascending order. */
    private final int[] order;

    private final ValueStore scores;

    /** Reads the table, and puts the variables into {@code scores}. */
    ComparedRows(Table table, ComparedColumns columns, String reference, ValueStore scores, Consumer<String> warnings) {
        this.columns = columns;
        this.scores = scores;
        languages = new IgnoredLanguages(columns);
        Columns input = columns.input;
        List<RoleReader> readers = new ArrayList<>();
        readers.add(new RoleReader(input, columns.compared, columns.hasGroups ? GROUPS : null));
        columns.covariates.forEach(column ->
                readers.add(new RoleReader(input, column, columns.isCategorical(column) ? CATEGORIES : null)));
        int withinAt = readers.size();
        if (hasStrata()) {
            readers.add(new RoleReader(input, columns.within, STRATA));
        }
        if (hasClusters()) {
            readers.add(new RoleReader(input, columns.cluster, CLUSTERS));
        }
        List<Predictor> read = read(table, readers, warnings);
        int size = read.get(0).values().length;

        Factor groupLevels = readers.get(0).factor();
        groupLevels.report("group", warnings);
        groups = groupLevels.names;
        compared = columns.hasGroups
                ? read.get(0).withBaseline(ReferenceGroup.of(groupLevels, read.get(0), reference))
                : read.get(0);
        covariates = read.subList(1, withinAt);
        readers.subList(1, withinAt).forEach(reader -> reader.factor().report("category", warnings));
        if (hasStrata()) {
            Factor levels = readers.get(withinAt).factor();
            levels.report("value", warning -> warnings.accept("In \"" + levels.column + "\": " + warning));
            strata = read.get(withinAt);
            stratumNames = levels.names;
        } else {
            strata = new Predictor("", new double[size], 1, 0);
            stratumNames = List.of("");
        }
        clusterOfRow = new int[size];
        Arrays.setAll(clusterOfRow, hasClusters() ? read.get(read.size() - 1)::level : row -> row);
        if (hasClusters()) {
            readers.get(readers.size() - 1).factor().report("cluster", warnings);
        }
        order = IntStream.range(0, size)
                .mapToLong(row -> (long) clusterOfRow[row] << Integer.SIZE | row)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    private List<Predictor> read(Table table, List<RoleReader> readers, Consumer<String> warnings) {
        int[] leftOut = {0};
        try (var roles = new ValueStore(readers.size())) {
            double[] values = new double[readers.size()];
            table.read(row -> {
                boolean incomplete = false;
                for (RoleReader reader : readers) {
                    incomplete |= reader.lacks(row);
                }
                if (incomplete) {
                    leftOut[0]++;
                } else {
                    Arrays.setAll(values, role -> readers.get(role).read(row));
                    roles.add(values);
                    languages.add(row);
                    scores.add(columns.variables.read(row));
                }
            });
            String missing = readers.stream()
                    .flatMap(reader -> reader.missing().stream())
                    .distinct()
                    .collect(Collectors.joining(", "));
            if (roles.column(0).length == 0) {
                throw new InputException(
                        leftOut[0] == 0
                                ? "The table has no rows."
                                : "Every row has a missing value: " + missing
                                        + ". Fill them in, or choose other columns.",
                        GroupComparison.SCORES);
            }
            if (leftOut[0] > 0) {
                warnings.accept(Counted.of(leftOut[0], "row is", "rows are") + " left out for missing values: "
                        + missing + ".");
            }
            return IntStream.range(0, readers.size())
                    .mapToObj(role -> readers.get(role).predictor(roles.column(role)))
                    .toList();
        }
    }

    int size() {
        return order.length;
    }

    boolean hasStrata() {
        return columns.within >= 0;
    }

    boolean hasClusters() {
        return columns.cluster >= 0;
    }

    int reference() {
        return compared.baseline();
    }

    /** The groups that are compared with the reference. An outcome has one effect, whose group is -1. */
    int[] otherGroups() {
        return columns.hasGroups
                ? IntStream.range(0, groups.size())
                        .filter(group -> group != reference())
                        .toArray()
                : new int[] {-1};
    }

    /** The rows that pass the test, cluster by cluster. */
    int[] where(IntPredicate test) {
        return IntStream.of(order).filter(test).toArray();
    }

    /** The variable's value in each row. */
    double[] scores(int variable) {
        Cancel.check();
        return scores.column(variable);
    }
}
