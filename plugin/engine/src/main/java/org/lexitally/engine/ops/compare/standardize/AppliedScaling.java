package org.lexitally.engine.ops.compare.standardize;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;

/** A scaling at work on one input. Several threads may apply it at once. */
public final class AppliedScaling {
    /** In SDs. It allows for values that were rounded to two decimals. */
    private static final double NEAR_ZERO = 0.005;

    private final Grouping grouping;
    private final Labels groups;
    private final Variables variables;
    private final @Nullable Norm[][] norms;
    private final List<String> warnings;
    private final Losses losses = new Losses();

    AppliedScaling(
            Grouping grouping, Labels groups, Variables variables, @Nullable Norm[][] norms, List<String> warnings) {
        this.warnings = warnings;
        this.grouping = grouping;
        this.groups = groups;
        this.variables = variables;
        this.norms = norms;
    }

    /** The indexes of the input columns to replace, ascending. They keep their names, and all become numbers. */
    public int[] replaced() {
        return variables.columns();
    }

    /** Refuses values of another kind than those that the table was fitted on. It may read the table. */
    public void requireFit(Table table) {
        List<Provenance> given = Provenance.of(variables, table);
        for (int variable = 0; variable < norms.length; variable++) {
            for (Norm norm : norms(variable)) {
                norm.provenance()
                        .requireLike(given.get(variable), variables.names().get(variable));
            }
        }
        if (!variables.scores.areMarked() && isOwnOutput(table)) {
            throw Provenance.standardizedAlready(variables.names().get(0));
        }
    }

    private List<Norm> norms(int variable) {
        return Stream.of(norms[variable]).filter(Objects::nonNull).toList();
    }

    /** A CSV file cannot say so. But the fitted rows, once standardized, are as many as before and have means of 0. */
    private boolean isOwnOutput(Table table) {
        if (Provenance.firstRows(table).stream()
                .flatMapToDouble(row -> DoubleStream.of(variables.read(row)))
                .noneMatch(value -> value < 0)) {
            return false;
        }
        Moments[] moments = Stream.generate(Moments::new).limit(norms.length).toArray(Moments[]::new);
        table.read(row -> {
            double[] values = variables.read(row);
            for (int variable = 0; variable < values.length; variable++) {
                moments[variable].add(values[variable]);
            }
        });
        boolean moved = false;
        for (int variable = 0; variable < norms.length; variable++) {
            Moments now = moments[variable];
            if (now.count() > norms(variable).stream().mapToDouble(Norm::n).sum()
                    || Math.abs(now.mean()) > NEAR_ZERO * now.sd()) {
                return false;
            }
            moved |= now.count()
                            == norms(variable).stream()
                                    .mapToDouble(Norm::n)
                                    .filter(n -> n > 1)
                                    .sum()
                    && norms(variable).stream().anyMatch(norm -> Math.abs(norm.mean()) > NEAR_ZERO * norm.sd());
        }
        return moved;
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
                if (norm == null || Double.isNaN(values[variable]) || norm.onlyCenters(values[variable])) {
                    losses.addValue(
                            variables.names().get(variable), groups.names().get(group), norm);
                }
            }
        }
        return values;
    }

    /** Warns of the values that became missing or were only centered so far, once for each cause. */
    public void report(Consumer<String> to) {
        warnings.forEach(to);
        losses.report(to);
    }
}
