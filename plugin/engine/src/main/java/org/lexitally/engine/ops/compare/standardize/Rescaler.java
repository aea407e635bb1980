package org.lexitally.engine.ops.compare.standardize;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;

/** Standardizes the rows of one input with a {@link StandardizerTable}. */
final class Rescaler {
    /** A mean within this many SDs of 0 counts as 0. That allows for values that were rounded to two decimals. */
    private static final double NEAR_ZERO = 0.005;

    private final Grouping grouping;
    private final Labels groups;
    private final Variables variables;
    private final @Nullable Norm[][] norms;

    Rescaler(Grouping grouping, Labels groups, Variables variables, @Nullable Norm[][] norms) {
        this.grouping = grouping;
        this.groups = groups;
        this.variables = variables;
        this.norms = norms;
    }

    /** The input's columns, of which the replaced ones keep their names and become numbers. */
    static Schema schema(Columns input, int[] replaced) {
        Schema schema = Schema.copyOf(input);
        for (int column : replaced) {
            schema = schema.replace(column, input.get(column).standardized());
        }
        return schema;
    }

    /** Writes the standardized rows as this share of the run, and warns once of each cause of a missing value. */
    void write(Context context, double share) {
        var unscaled = new UnscaledValues();
        TableWriter writer = context.open(Standardizer.STANDARDIZED);
        context.table(Standardizer.SCORES, share)
                .read(row -> writer.row(row).numbers(apply(row, unscaled)).add());
        unscaled.report(context::warn);
    }

    /** The same in parts. */
    DivisibleJob.Parts divide(Context context) {
        return new DivisibleJob.Parts() {
            @Override
            public Consumer<Row> start(Tally tally, TableWriter writer) {
                UnscaledValues unscaled = UnscaledValues.in(tally);
                return row -> writer.row(row).numbers(apply(row, unscaled)).add();
            }

            @Override
            public void finish(Tally all) {
                UnscaledValues.in(all).report(context::warn);
            }
        };
    }

    /** The indexes of the input's columns that get new values, ascending. */
    int[] replaced() {
        return variables.columns();
    }

    /** Refuses values of another kind than those that the table was fitted on. It may read the input. */
    void requireFit(Context context) {
        List<Provenance> given = Provenance.of(variables, context.table(Standardizer.SCORES));
        for (int variable = 0; variable < norms.length; variable++) {
            for (Norm norm : norms(variable)) {
                norm.provenance()
                        .requireLike(given.get(variable), variables.names().get(variable));
            }
        }
        if (!variables.scores.areMarked() && isOwnOutput(context)) {
            throw Provenance.standardizedAlready(variables.names().get(0));
        }
    }

    private List<Norm> norms(int variable) {
        return Stream.of(norms[variable]).filter(Objects::nonNull).toList();
    }

    /**
     * Whether these are the fitted rows, standardized already. A CSV file has no column properties to say so, but such
     * rows are as many as the table's n and have means of 0.
     */
    private boolean isOwnOutput(Context context) {
        if (Provenance.firstRows(context.table(Standardizer.SCORES)).stream()
                .flatMapToDouble(row -> DoubleStream.of(variables.read(row)))
                .noneMatch(value -> value < 0)) {
            return false;
        }
        Moments[] moments = Moments.array(norms.length);
        context.keep(Standardizer.SCORES);
        context.table(Standardizer.SCORES).read(row -> {
            double[] values = variables.read(row);
            for (int variable = 0; variable < values.length; variable++) {
                moments[variable].add(values[variable]);
            }
        });
        boolean meansChanged = false;
        for (int variable = 0; variable < norms.length; variable++) {
            Moments now = moments[variable];
            List<Norm> fitted = norms(variable);
            if (now.count() > fitted.stream().mapToDouble(Norm::n).sum()
                    || Math.abs(now.mean()) > NEAR_ZERO * now.sd()) {
                return false;
            }
            double zScores =
                    fitted.stream().mapToDouble(Norm::n).filter(n -> n > 1).sum();
            meansChanged |= now.count() == zScores
                    && fitted.stream().anyMatch(norm -> Math.abs(norm.mean()) > NEAR_ZERO * norm.sd());
        }
        return meansChanged;
    }

    /** The row's new value for each of {@link #replaced}, with NaN for a missing one. */
    private double[] apply(Row row, UnscaledValues unscaled) {
        double[] values = variables.read(row);
        String label = grouping.label(row);
        int group = label == null ? -1 : groups.indexOf(label);
        if (group < 0) {
            unscaled.addRow(label);
            Arrays.fill(values, Double.NaN);
            return values;
        }
        for (int variable = 0; variable < values.length; variable++) {
            if (!Double.isNaN(values[variable])) {
                Norm norm = norms[variable][group];
                values[variable] = norm == null ? Double.NaN : norm.apply(values[variable]);
                if (norm == null || Double.isNaN(values[variable]) || norm.onlyCenters(values[variable])) {
                    unscaled.addValue(
                            variables.names().get(variable), groups.names().get(group), norm);
                }
            }
        }
        return values;
    }
}
