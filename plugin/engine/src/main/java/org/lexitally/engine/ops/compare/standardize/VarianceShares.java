package org.lexitally.engine.ops.compare.standardize;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.FDistribution;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.math.Moments;

/**
 * Splits each variable's variance into that between groups and that within them, by a one-way random-effects ANOVA. It
 * works from moments. Commons Statistics' OneWayAnova needs all values at once: 80 MB a variable for ten million rows.
 */
final class VarianceShares {
    /** One row for each variable. {@code Share} is {@code Between} / ({@code Between} + {@code Within}). */
    static final Columns COLUMNS = Columns.of(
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

    final MemoryTable table = new MemoryTable(COLUMNS);
    private final boolean grouped;

    VarianceShares(boolean grouped) {
        this.grouped = grouped;
    }

    /**
     * With k groups and n values, the variance between groups is (MSB − MSW) / n0. Here n0 = (n − Σ nᵢ² / n) / (k − 1),
     * which is the size of a group where all are equal.
     */
    void add(String variable, Moments[] byGroup) {
        List<Moments> groups =
                Stream.of(byGroup).filter(group -> group.count() > 0).toList();
        var all = new Moments();
        groups.forEach(all::addAll);
        int k = groups.size();
        int n = all.count();
        if (k < 2) {
            addMissing(variable, k, n, grouped ? "Fewer than 2 groups have values." : "The grand mean has no groups.");
        } else if (n == k) {
            addMissing(variable, k, n, "No group has more than one value.");
        } else if (all.squares() == 0) {
            addMissing(variable, k, n, "No variance: all values are the same.");
        } else {
            addShare(variable, groups, all);
        }
    }

    private void addShare(String variable, List<Moments> groups, Moments all) {
        int k = groups.size();
        int n = all.count();
        double betweenSquares = 0;
        double withinSquares = 0;
        double squaredSizes = 0;
        for (Moments group : groups) {
            double size = group.count();
            betweenSquares += size * Math.pow(all.distance(group), 2);
            withinSquares += group.squares();
            squaredSizes += size * size;
        }
        double meanSquare = betweenSquares / (k - 1);
        double within = withinSquares / (n - k);
        double between = Math.max(0, (meanSquare - within) / ((n - squaredSizes / n) / (k - 1)));
        double f = meanSquare / within;
        table.add(
                variable,
                k,
                n,
                between,
                within,
                between / (between + within),
                betweenSquares / (betweenSquares + withinSquares),
                f,
                k - 1,
                n - k,
                FDistribution.of(k - 1, n - k).survivalProbability(f),
                f < 1 - Moments.ROUNDING
                        ? "The groups differ less than chance would make them, so the share is 0."
                        : within == 0 ? "F is infinite: no group's values vary." : null);
    }

    private void addMissing(String variable, int k, int n, String note) {
        table.add(variable, k, n, null, null, null, null, null, null, null, null, note);
    }
}
