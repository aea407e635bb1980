package org.lexitally.engine.ops.compare.groups;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Rows;

/** A forest plot with a row for each variable, from the most positive effect down to the most negative. */
final class EffectPlot {
    /** More marks in a row cannot be told apart. */
    private static final int MOST_SERIES = 12;

    private static final double SHORTEST_AXIS = 0.3;
    private static final double LONGEST_AXIS = 3;

    private final ComparedColumns columns;
    private final ComparisonWording wording;
    private final Consumer<String> warnings;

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

    EffectPlot(ComparedColumns columns, ComparisonWording wording, Consumer<String> warnings) {
        this.columns = columns;
        this.wording = wording;
        this.warnings = warnings;
    }

    /** @param kind what the series are, such as "groups" */
    Plot draw(String title, String caption, List<Line> all, List<String> series, String kind) {
        int shownSeries = Math.min(series.size(), MOST_SERIES);
        List<Line> known =
                all.stream().filter(line -> line.values().getCount() > 0).toList();
        List<Line> shown = (known.isEmpty() ? all : known)
                .stream()
                        .sorted(Comparator.comparingDouble(line -> -line.strength()))
                        .limit(Rows.MOST)
                        .sorted(Comparator.comparingDouble(
                                line -> -line.values().getAverage()))
                        .toList();
        List<Forest.Estimate> estimates = shown.stream()
                .flatMap(line -> line.effects.stream()
                        .limit(shownSeries)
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
        String cut = known.size() > shown.size() ? " (the " + shown.size() + " largest effects)" : "";
        String missing = known.isEmpty() || known.size() == all.size()
                ? ""
                : " " + Counted.of(all.size() - known.size(), "variable has", "variables have") + " no "
                        + columns.symbol() + ", and the table says why.";
        return new Forest(
                        wording.effectSize() + " with " + wording.level() + " confidence interval",
                        -end,
                        end,
                        List.of(),
                        estimates,
                        series.subList(0, shownSeries),
                        List.of(0.0))
                .plot(
                        title + cut + Rows.cut(shownSeries, series.size(), kind),
                        caption
                                + (furthest > end ? " An effect beyond the axis is a red diamond at its edge." : "")
                                + missing,
                        warnings);
    }
}
