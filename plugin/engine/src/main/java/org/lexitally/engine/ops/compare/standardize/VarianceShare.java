package org.lexitally.engine.ops.compare.standardize;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.FDistribution;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.math.OneWayAnova;

/**
 * Splits a variable's variance into that between groups and that within them, by a one-way random-effects ANOVA. It
 * works from moments. Commons Statistics' OneWayAnova needs all values at once: 80 MB a variable for ten million rows.
 */
record VarianceShare(
        String variable, int k, int n, double between, double within, double etaSquared, double f, String note) {
    /** One row for each variable. {@code Share} is {@code Between} / ({@code Between} + {@code Within}). */
    static final TableLayout<VarianceShare> TABLE = new TableLayout<VarianceShare>()
            .text("Variable", VarianceShare::variable)
            .integer("Groups", VarianceShare::k)
            .integer("n", VarianceShare::n)
            .number("Between", VarianceShare::between)
            .number("Within", VarianceShare::within)
            .number("Share", VarianceShare::share)
            .number("Eta Squared", VarianceShare::etaSquared)
            .number("F", VarianceShare::f)
            .integer("df1", row -> row.isMissing() ? null : row.k - 1)
            .integer("df2", row -> row.isMissing() ? null : row.n - row.k)
            .number("p", row -> row.isMissing() ? null : row.p())
            .text("Note", row -> row.note.isEmpty() ? null : row.note);

    /** The variance between groups is (MSB − MSW) / the size of a group. */
    static VarianceShare of(String variable, Moments[] byGroup, boolean grouped) {
        List<Moments> groups =
                Stream.of(byGroup).filter(group -> group.count() > 0).toList();
        var anova = new OneWayAnova(groups);
        int k = groups.size();
        int n = anova.total().count();
        if (k < 2) {
            return missing(
                    variable, k, n, grouped ? "Fewer than 2 groups have values." : "The grand mean has no groups.");
        }
        if (n == k) {
            return missing(variable, k, n, "No group has more than one value.");
        }
        if (anova.total().squares() == 0) {
            return missing(variable, k, n, "No variance: all values are the same.");
        }
        double within = anova.withinSquare();
        double between = Math.max(0, (anova.betweenSquare() - within) / anova.size());
        double f = anova.betweenSquare() / within;
        String note = f < 1 - Moments.ROUNDING
                ? "The groups differ less than chance would make them, so the share is 0."
                : within == 0 ? "F is infinite: no group's values vary." : "";
        double etaSquared = anova.between / (anova.between + anova.within);
        return new VarianceShare(variable, k, n, between, within, etaSquared, f, note);
    }

    private static VarianceShare missing(String variable, int k, int n, String note) {
        return new VarianceShare(variable, k, n, Double.NaN, Double.NaN, Double.NaN, Double.NaN, note);
    }

    private boolean isMissing() {
        return Double.isNaN(within);
    }

    double share() {
        return between / (between + within);
    }

    private double p() {
        return FDistribution.of(k - 1, n - k).survivalProbability(f);
    }
}
