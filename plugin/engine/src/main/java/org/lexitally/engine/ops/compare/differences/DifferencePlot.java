package org.lexitally.engine.ops.compare.differences;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Rows;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.AgreementPlots;

/** The plot of {@link Differences}, drawn from its table. */
final class DifferencePlot {
    /** The axis ends between these sizes of d. */
    private static final double SHORTEST = 0.3;

    private static final double LONGEST = 2;

    private DifferencePlot() {}

    /** Cohen's d of each variable and rater, over the bands of its labels. */
    static Plot of(Differences.Result result, Consumer<String> warnings) {
        MemoryTable table = result.table();
        List<Forest.Estimate> estimates = table.rows().stream()
                .map(row -> new Forest.Estimate(
                        AgreementPlots.text(table, row, "Variable"),
                        AgreementPlots.number(table, row, "d"),
                        AgreementPlots.number(table, row, "d Lower"),
                        AgreementPlots.number(table, row, "d Upper")))
                .toList();
        Settings settings = result.settings();
        double furthest = estimates.stream()
                .limit((long) Rows.MOST * result.raters().size())
                .flatMapToDouble(estimate -> DoubleStream.of(estimate.value(), estimate.lower(), estimate.upper()))
                .filter(Double::isFinite)
                .map(Math::abs)
                .reduce(Math.max(SHORTEST, 1.1 * settings.get(Differences.BOUND)), Math::max);
        double end = Math.min(LONGEST, Math.ceil(furthest * 10) / 10);

        List<Forest.Band> bands = new ArrayList<>();
        List<String> thresholds = new ArrayList<>();
        for (EffectLabels.Band band : settings.get(Differences.LABELS).bands()) {
            int depth = thresholds.size();
            if (depth == 0) {
                bands.add(new Forest.Band(band.word(), -band.to(), band.to(), depth));
            } else if (band.from() < end) {
                bands.add(new Forest.Band(band.word(), -band.to(), -band.from(), depth));
                bands.add(new Forest.Band(band.word(), band.from(), band.to(), depth));
            }
            thresholds.add(band.word() + (depth == 0 ? " below " + band.to() : " from " + band.from()));
        }
        return new Forest(
                        "Cohen's d with " + Lettering.percent(settings.get(StatisticsSettings.CONFIDENCE)) + " limits",
                        -end,
                        end,
                        bands,
                        estimates,
                        result.raters(),
                        List.of(-settings.get(Differences.BOUND), settings.get(Differences.BOUND)))
                .plot(
                        (result.raters().size() == 1
                                        ? Drawing.label(result.raters().get(0))
                                        : "Each rater") + " against " + Drawing.label(result.reference()),
                        "Each mark is a d, and its line runs between the confidence limits. Right of 0, the rater"
                                + " scores higher than the reference. The dashed lines are the equivalence bound. An"
                                + " effect is " + String.join(", ", thresholds) + ". A d beyond ±2 is a red diamond at"
                                + " the edge. The table says why any is missing.",
                        warnings);
    }
}
