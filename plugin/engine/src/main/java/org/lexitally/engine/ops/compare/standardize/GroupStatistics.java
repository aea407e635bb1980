package org.lexitally.engine.ops.compare.standardize;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;

/**
 * The moments of each variable in each group, from one pass over the rows. Each spelling of a group has its own until
 * the whole column has shown which spellings are one group.
 */
final class GroupStatistics {
    /** Stops a column of row ids before its groups fill the memory. */
    private static final int MOST_GROUPS = 10_000;

    private final Grouping grouping;
    private final Variables variables;
    private final boolean keepsSample;
    private final Reservoir sample = new Reservoir();
    private final Map<String, Moments[]> bySpelling = new LinkedHashMap<>();
    private final RunningSums sums;
    private long ungrouped;

    /** Only {@link #distributions} needs a sample of the rows. */
    GroupStatistics(Grouping grouping, Variables variables, boolean keepsSample) {
        this.grouping = grouping;
        this.variables = variables;
        this.keepsSample = keepsSample;
        sums = new RunningSums(variables.size());
    }

    /** Returns the groups, in order of first appearance. */
    Labels read(Table table, Consumer<String> warnings) {
        table.read(this::add);
        if (bySpelling.isEmpty()) {
            throw ungrouped == 0
                    ? new InputException("The table has no rows to take means and SDs from.")
                    : new InputException(
                            "The column \"" + grouping.name() + "\" is empty in every row.", Standardizer.GROUP);
        }
        if (ungrouped > 0) {
            warnings.accept("The means and SDs leave out " + Counted.of(ungrouped, "row") + " with no group.");
        }
        var groups = new Labels(bySpelling.keySet());
        groups.report("group", warnings);
        return groups;
    }

    private void add(Row row) {
        String spelling = grouping.label(row);
        if (spelling == null) {
            ungrouped++;
            return;
        }
        Moments[] moments = bySpelling.computeIfAbsent(spelling, key -> Moments.array(variables.size()));
        if (bySpelling.size() > MOST_GROUPS) {
            throw new InputException(
                    "The column \"" + grouping.name() + "\" has more than " + Counted.of(MOST_GROUPS, "group")
                            + ", which is the limit. Choose a column that many rows share, such as the language.",
                    Standardizer.GROUP);
        }
        double[] values = variables.read(row);
        sums.add(row, values);
        for (int variable = 0; variable < values.length; variable++) {
            moments[variable].add(values[variable]);
        }
        if (keepsSample) {
            sample.add(spelling, values);
        }
    }

    /** The variable's moments in each group. */
    Moments[] moments(int variable, Labels groups) {
        Moments[] byGroup = Moments.array(groups.names().size());
        bySpelling.forEach((spelling, moments) -> byGroup[groups.indexOf(spelling)].addAll(moments[variable]));
        return byGroup;
    }

    /** By variable and group, as the norms are, but only for those that were sampled. */
    List<List<Distribution>> distributions(Labels groups, List<Norm> norms) {
        int count = groups.names().size();
        List<List<double[]>> rows = IntStream.range(0, Math.min(count, Distribution.mostGroups(variables.size())))
                .mapToObj(group -> sample.rows(groups, group))
                .toList();
        return IntStream.range(0, Math.min(variables.size(), Distribution.MOST_VARIABLES))
                .mapToObj(variable -> IntStream.range(0, rows.size())
                        .mapToObj(group ->
                                Distribution.of(rows.get(group), variable, norms.get(variable * count + group)))
                        .toList())
                .toList();
    }
}
