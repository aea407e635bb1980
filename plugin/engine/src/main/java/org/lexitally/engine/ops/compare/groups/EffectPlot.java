package org.lexitally.engine.ops.compare.groups;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Figure;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Rows;

/** A forest plot with a row for each variable, from the most positive effect down to the most negative. */
final class EffectPlot {
    private static final double SHORTEST_AXIS = 0.3;
    private static final double LONGEST_AXIS = 3;

    private final ComparedColumns columns;
    private final ComparisonWording wording;

    /** One variable's effects, by series. It is sorted by their mean. */
    record Line(String label, List<TestedEffect> effects) {
        DoubleSummaryStatistics values() {
            return effects.stream()
                    .mapToDouble(TestedEffect::value)
                    .filter(Double::isFinite)
                    .summaryStatistics();
        }

        double strength() {
            return Math.max(values().getMax(), -values().getMin());
        }
    }

    EffectPlot(ComparedColumns columns, ComparisonWording wording) {
        this.columns = columns;
        this.wording = wording;
    }

    /** The image has the largest effects, where it has no room for all. */
    Plot draw(String title, String caption, List<Line> all, List<String> series) {
        List<Line> known =
                all.stream().filter(line -> line.values().getCount() > 0).toList();
        List<Line> lines = known.isEmpty() ? all : known;
        List<Line> largest = lines.stream()
                .sorted(Comparator.comparingDouble(line -> -line.strength()))
                .limit(Rows.MOST)
                .toList();
        Forest whole = forest(lines, series);
        Figure.Image image = forest(largest, series).image();
        String cut = known.size() > largest.size() ? " (the " + largest.size() + " largest effects)" : "";
        String beyond = known.stream().anyMatch(line -> line.strength() > whole.max())
                ? " An effect beyond the axis is an arrowhead at its edge."
                : "";
        String missing = known.isEmpty() || known.size() == all.size()
                ? ""
                : " " + Counted.of(all.size() - known.size(), "variable has", "variables have") + " no "
                        + columns.symbol() + ", and the table \"Effects\" says why.";
        return new Figure(
                title,
                caption + beyond + missing,
                () -> whole.table("Variable", "Group"),
                new Figure.Image(cut + image.cut(), image.width(), image.height(), image.painter()));
    }

    private Forest forest(List<Line> lines, List<String> series) {
        List<Forest.Estimate> estimates = lines.stream()
                .sorted(Comparator.comparingDouble(line -> -line.values().getAverage()))
                .flatMap(line -> line.effects.stream()
                        .map(effect -> new Forest.Estimate(
                                line.label,
                                effect.value(),
                                effect.limits().lower(),
                                effect.limits().upper())))
                .toList();
        double furthest = estimates.stream()
                .flatMapToDouble(estimate -> DoubleStream.of(estimate.value(), estimate.lower(), estimate.upper()))
                .filter(Double::isFinite)
                .map(Math::abs)
                .reduce(SHORTEST_AXIS, Math::max);
        double end = Math.min(LONGEST_AXIS, Math.ceil(furthest * 10) / 10);
        String axisTitle = wording.effectSize() + " with " + wording.level() + " confidence interval";
        return new Forest(axisTitle, -end, end, List.of(), estimates, series, List.of(0.0));
    }
}
