package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.Confidence;

/** The plot of {@link Calibrator}: each group's estimate, over that from the ratings alone. */
final class CalibrationPlot {
    private CalibrationPlot() {}

    static Plot of(List<CalibratedGroup> groups, String score, RatingScale scale, Confidence confidence) {
        List<Forest.Estimate> estimates = new ArrayList<>();
        for (CalibratedGroup row : groups) {
            double raw = row.group.scores.mean();
            String label = row.group.name + (Double.isNaN(raw) ? "" : " (score " + Lettering.figure(raw) + ")");
            estimates.add(new Forest.Estimate(label, row.estimate(), row.interval.lower(), row.interval.upper()));
            estimates.add(new Forest.Estimate(
                    label, row.ratingsMean, row.ratingsInterval.lower(), row.ratingsInterval.upper()));
        }
        DoubleSummaryStatistics limits = estimates.stream()
                .flatMapToDouble(estimate -> DoubleStream.of(estimate.lower(), estimate.upper()))
                .filter(Double::isFinite)
                .summaryStatistics();
        double room = (limits.getMax() - limits.getMin()) / 5;
        double min = room > 0 ? scale.clamp(limits.getMin() - room) : scale.lowest();
        double max = room > 0 ? scale.clamp(limits.getMax() + room) : scale.highest();
        String axis =
                "Mean rating (" + scale + ") with " + Lettering.percent(confidence.level()) + " confidence interval";
        return new Forest(axis, min, max, List.of(), estimates, List.of("Calibrated", "Ratings alone"), List.of())
                .plot(
                        "What people would say, calibrated from " + score,
                        "Each mark estimates the mean rating of all the group's texts, and its line is the confidence"
                                + " interval. The calibrated one uses the scores of all texts, and the other only the"
                                + " ratings of the sample. The raw score's mean, in its own unit, is beside each name.",
                        "Group",
                        "Method");
    }
}
