package org.lexitally.engine.ops.compare.standardize;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Tally;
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
    private final Map<String, Moments[]> bySpelling;
    private final LongAdder ungrouped;

    /** Null in a part that does not start at the table's first row, and so cannot know the sums above a row. */
    private final @Nullable RunningSums sums;

    private record Spellings(Map<String, Moments[]> moments) implements Tally.Item<Spellings> {
        @Override
        public void addAll(Spellings other) {
            other.moments.forEach((spelling, more) -> {
                Moments[] own = moments.putIfAbsent(spelling, more);
                for (int variable = 0; own != null && variable < own.length; variable++) {
                    own[variable].addAll(more[variable]);
                }
            });
        }
    }

    /** Only {@link #distributions} needs a sample of the rows. */
    GroupStatistics(Grouping grouping, Variables variables, boolean keepsSample, Tally tally) {
        this.grouping = grouping;
        this.variables = variables;
        this.keepsSample = keepsSample;
        bySpelling = tally.item("moments", () -> new Spellings(new LinkedHashMap<>())).moments;
        ungrouped = tally.count("ungrouped");
        sums = tally.part() == 0 ? new RunningSums(variables.size()) : null;
    }

    /** Returns the groups, in order of first appearance. */
    Labels read(Table table, Consumer<String> warnings) {
        table.read(this::add);
        return groups(warnings);
    }

    /** The same, once every row has been added. */
    Labels groups(Consumer<String> warnings) {
        requireFewGroups();
        if (bySpelling.isEmpty()) {
            throw ungrouped.sum() == 0
                    ? new InputException("The table has no rows to take means and SDs from.")
                    : new InputException(
                            "The column \"" + grouping.name() + "\" is empty in every row.", Standardizer.GROUP);
        }
        if (ungrouped.sum() > 0) {
            warnings.accept("The means and SDs leave out " + Counted.of(ungrouped.sum(), "row") + " with no group.");
        }
        var groups = new Labels(bySpelling.keySet());
        groups.report("group", warnings);
        return groups;
    }

    void add(Row row) {
        String spelling = grouping.label(row);
        if (spelling == null) {
            ungrouped.increment();
            return;
        }
        Moments[] moments = bySpelling.computeIfAbsent(spelling, key -> Moments.array(variables.size()));
        requireFewGroups();
        double[] values = variables.read(row);
        if (sums != null) {
            sums.add(row, values);
        }
        for (int variable = 0; variable < values.length; variable++) {
            moments[variable].add(values[variable]);
        }
        if (keepsSample) {
            sample.add(spelling, values);
        }
    }

    private void requireFewGroups() {
        if (bySpelling.size() > MOST_GROUPS) {
            throw new InputException(
                    "The column \"" + grouping.name() + "\" has more than " + Counted.of(MOST_GROUPS, "group")
                            + ", which is the limit. Choose a column that many rows share, such as the language.",
                    Standardizer.GROUP);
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
