package org.lexitally.engine.internal.math;

import java.util.List;

/** The one-way analysis of variance, from the moments of each group. */
public class OneWayAnova {
    protected final List<Moments> groups;
    protected final Moments all = new Moments();

    /** The sums of squares. */
    public final double between;

    public final double within;

    /** Each group has a value. */
    public OneWayAnova(List<Moments> groups) {
        this.groups = groups;
        groups.forEach(all::addAll);
        double betweenSum = 0;
        double withinSum = 0;
        for (Moments group : groups) {
            double distance = all.distance(group);
            betweenSum += group.count() * distance * distance;
            withinSum += group.squares();
        }
        between = Moments.withoutRounding(betweenSum, all.count(), Math.abs(all.mean()) + all.sd());
        within = withinSum;
    }

    /** The moments of all values. */
    public Moments total() {
        return all;
    }

    public int withinDf() {
        return all.count() - groups.size();
    }

    public double betweenSquare() {
        return between / (groups.size() - 1);
    }

    public double withinSquare() {
        return within / withinDf();
    }

    /** The size of a group, (n − Σ nᵢ² / n) / (k − 1). Where the sizes differ, it is a little below their mean. */
    public double size() {
        double squares = groups.stream()
                .mapToDouble(group -> (double) group.count() * group.count())
                .sum();
        return (all.count() - squares / all.count()) / (groups.size() - 1);
    }
}
