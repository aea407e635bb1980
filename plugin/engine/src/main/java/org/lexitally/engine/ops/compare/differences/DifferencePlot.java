package org.lexitally.engine.ops.compare.differences;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Grade;

/** The plot of {@link Differences}: Cohen's d of each variable and rater, over a band for each label. */
final class DifferencePlot {
    /** The axis ends between these sizes of d. */
    private static final double SHORTEST = 0.3;

    private static final double LONGEST = 2;

    private DifferencePlot() {}

    static Plot of(
            List<Difference> all, List<String> raters, String reference, Confidence confidence, Context context) {
        List<Forest.Estimate> estimates = all.stream()
                .map(row -> new Forest.Estimate(
                        row.variable(),
                        row.d(),
                        row.ofD().lower(confidence),
                        row.ofD().upper(confidence)))
                .toList();
        double bound = context.get(Differences.BOUND);
        double furthest = estimates.stream()
                .flatMapToDouble(estimate -> DoubleStream.of(estimate.value(), estimate.lower(), estimate.upper()))
                .filter(Double::isFinite)
                .map(Math::abs)
                .reduce(Math.max(SHORTEST, 1.1 * bound), Math::max);
        double end = Math.min(LONGEST, Math.ceil(furthest * 10) / 10);
        List<Forest.Band> bands = new ArrayList<>();
        List<String> thresholds = new ArrayList<>();
        double from = 0;
        for (Grade grade : context.get(Differences.LABELS).grades()) {
            int depth = thresholds.size();
            if (depth == 0) {
                bands.add(new Forest.Band(grade.word(), -grade.top(), grade.top(), depth));
            } else if (from < end) {
                bands.add(new Forest.Band(grade.word(), -grade.top(), -from, depth));
                bands.add(new Forest.Band(grade.word(), from, grade.top(), depth));
            }
            thresholds.add(grade.word() + (depth == 0 ? " below " + grade.top() : " from " + from));
            from = grade.top();
        }
        String axisTitle = "Cohen's d with " + Lettering.percent(confidence.level()) + " limits";
        String compared = raters.size() == 1 ? raters.get(0) : "Each rater";
        return new Forest(axisTitle, -end, end, bands, estimates, raters, List.of(-bound, bound))
                .plot(
                        compared + " against " + reference,
                        "Each mark is a d, and its line runs between the confidence limits. Right of 0, the rater"
                                + " scores higher than the reference. The dashed lines are the equivalence bound. An"
                                + " effect is " + String.join(", ", thresholds) + ". A d beyond ±2 is an arrowhead at"
                                + " the edge. The table \"Differences\" says why any is missing.",
                        "Variable",
                        "Rater");
    }
}
