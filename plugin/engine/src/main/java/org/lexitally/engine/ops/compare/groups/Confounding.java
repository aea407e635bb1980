package org.lexitally.engine.ops.compare.groups;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.math.Moments;

/** Finds, before any score is looked at, what the groups or the outcome cannot be told apart from. */
final class Confounding {
    private final ComparedRows table;
    private final ComparedColumns columns;

    Confounding(ComparedRows table) {
        this.table = table;
        columns = table.columns;
    }

    /** Refuses an outcome or a covariate that does not vary, and predictors that determine one another. */
    void refuseCollinear() {
        if (!columns.hasGroups && !adds(List.of(), table.compared)) {
            throw new InputException(
                    "The outcome \"" + table.compared.name() + "\" has the same value in every row. Choose another.",
                    GroupComparison.OUTCOME);
        }
        if (table.covariates.isEmpty()) {
            return;
        }
        List<Predictor> all = new ArrayList<>(List.of(table.strata));
        all.addAll(table.covariates);
        all.add(table.compared);
        var model = new LinearModel(table.size(), all);
        for (int at = 1; at < all.size() - 1; at++) {
            Predictor covariate = all.get(at);
            if (model.added(at).isEmpty()) {
                String cause = adds(List.of(), covariate)
                        ? "is collinear with " + culprits(all.subList(0, at), others -> !adds(others, covariate))
                                + ", so it adds nothing"
                        : "has the same value in every row";
                throw new InputException(
                        "The covariate \"" + covariate.name() + "\" " + cause + ". Leave it out.",
                        GroupComparison.COVARIATES);
            }
        }
        int alone = rank(List.of(table.strata), table.compared);
        if (model.addedByLast().size() < alone) {
            throw new InputException(
                    "The " + columns.role() + " \"" + table.compared.name() + "\" is collinear with "
                            + culprits(all.subList(0, all.size() - 1), others -> rank(others, table.compared) < alone)
                            + ", so their effects cannot be told apart. Leave out a covariate.",
                    GroupComparison.COVARIATES);
        }
    }

    private int rank(List<Predictor> before, Predictor last) {
        return new LinearModel(
                        table.size(),
                        Stream.concat(before.stream(), Stream.of(last)).toList())
                .addedByLast()
                .size();
    }

    private boolean adds(List<Predictor> before, Predictor last) {
        return rank(before, last) > 0;
    }

    /** The names of those predictors that the fault needs. */
    private static String culprits(List<Predictor> suspects, Predicate<List<Predictor>> hasFault) {
        List<Predictor> needed = new ArrayList<>(suspects);
        for (int at = needed.size() - 1; at >= 0; at--) {
            Predictor suspect = needed.remove(at);
            if (!hasFault.test(needed)) {
                needed.add(at, suspect);
            }
        }
        return Suggestion.list(needed.stream().map(Predictor::name).toList());
    }

    /** Warns of groups and strata that no score can be compared in. Returns whether the strata leave nothing to compare. */
    boolean report(Consumer<String> warnings) {
        List<String> found = new ArrayList<>();
        List<int[]> strata = IntStream.range(0, table.stratumNames.size())
                .mapToObj(stratum -> table.where(row -> table.strata.level(row) == stratum))
                .toList();
        String unit = table.hasClusters() ? "cluster" : "row";
        Set<String> idle = new LinkedHashSet<>();
        Set<Integer> met = new HashSet<>();
        boolean mixed = false;
        for (int stratum = 0; stratum < strata.size(); stratum++) {
            int[] rows = strata.get(stratum);
            boolean varies =
                    Moments.of(Predictor.pick(table.compared.values(), rows)).sd() > 0;
            mixed |= varies;
            List<Integer> usable = columns.hasGroups ? usable(rows) : List.of();
            if (columns.hasGroups ? usable.size() > 1 && usable.contains(table.reference()) : varies) {
                met.addAll(usable);
            } else {
                idle.add(table.stratumNames.get(stratum));
            }
        }
        List<Integer> usable = columns.hasGroups ? usable(table.where(row -> true)) : List.of();
        List<String> small = groups(group -> !usable.contains(group));
        List<String> apart =
                groups(group -> usable.contains(group) && !met.contains(group) && group != table.reference());
        if (!mixed) {
            found.add(coincide(table.strata.name()) + " No effect is given.");
        } else {
            if (!small.isEmpty()) {
                found.add("There is no d for " + Counted.listed("group", small) + " with only one " + unit + ".");
            }
            if (table.hasStrata() && !apart.isEmpty() && usable.contains(table.reference())) {
                found.add("There is no d for " + Counted.listed("group", apart) + ", where group and \""
                        + table.strata.name() + "\" cannot be told apart: no value of that column has two " + unit
                        + "s each of the group and the reference.");
            }
            if (table.hasStrata() && !idle.isEmpty()) {
                found.add("The pooled effects leave out " + Counted.listed("value", idle) + " of \""
                        + table.strata.name() + "\", "
                        + (columns.hasGroups
                                ? "without two " + unit + "s each of the reference and another group."
                                : "where the outcome does not vary."));
            }
        }
        found.forEach(warnings);
        return !mixed;
    }

    private List<Integer> usable(int[] rows) {
        return IntStream.of(GroupRegression.usable(GroupRegression.clustersByGroup(table, rows)))
                .boxed()
                .toList();
    }

    private List<String> groups(IntPredicate test) {
        return IntStream.range(0, table.groups.size())
                .filter(test)
                .mapToObj(table.groups::get)
                .toList();
    }

    /** The sentence for a column in each of whose values all rows have the same group or outcome. */
    String coincide(String column) {
        return "The " + columns.role() + " \"" + table.compared.name() + "\" and the column \"" + column
                + "\" coincide: no value of \"" + column + "\" has more than one "
                + (columns.hasGroups ? "group" : "value of the outcome") + ", so the two cannot be told apart.";
    }
}
