package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.PValues;
import org.lexitally.engine.internal.math.StudentT;

/**
 * One group's estimate minus another's. Its limits combine those of the two by the method of Newcombe, and of Zou and
 * Donner, with Welch's degrees of freedom. Its p is 1 minus the confidence level at which a limit is 0, so the interval
 * and the test always agree.
 */
final class CalibratedDifference {
    /** A critical value that gives a p of 0 for all practical purposes, and the halvings that find one below it. */
    private static final double LARGEST_T = 1e6;

    private static final int HALVINGS = 64;

    static final TableLayout<CalibratedDifference> LAYOUT = new TableLayout<CalibratedDifference>()
            .text("Group", row -> row.group.group.name)
            .text("Reference", row -> row.reference.group.name)
            .number("Difference", CalibratedDifference::value)
            .number("Lower", row -> row.interval.lower())
            .number("Upper", row -> row.interval.upper())
            .number("SE", row -> row.error)
            .number("p", row -> row.p)
            .number("Holm p", row -> row.holmP)
            .number("Score Difference", CalibratedDifference::ofScores)
            .text("Note", CalibratedDifference::note);

    final CalibratedGroup group;
    final CalibratedGroup reference;
    Interval interval = Interval.MISSING;
    double p = Double.NaN;
    double holmP = Double.NaN;
    private double error = Double.NaN;

    private CalibratedDifference(CalibratedGroup group, CalibratedGroup reference, Confidence confidence) {
        this.group = group;
        this.reference = reference;
        if (group.limits != null && reference.limits != null) {
            test(group.limits, reference.limits, confidence);
        }
    }

    /** Each group against each earlier one. Holm's correction is over all these pairs. */
    static List<CalibratedDifference> among(List<CalibratedGroup> groups, Confidence confidence) {
        List<CalibratedDifference> all = new ArrayList<>();
        for (int reference = 0; reference < groups.size(); reference++) {
            for (CalibratedGroup group : groups.subList(reference + 1, groups.size())) {
                Cancel.check();
                all.add(new CalibratedDifference(group, groups.get(reference), confidence));
            }
        }
        double[] adjusted = PValues.holm(all.stream().mapToDouble(row -> row.p).toArray());
        IntStream.range(0, adjusted.length).forEach(row -> all.get(row).holmP = adjusted[row]);
        return all;
    }

    private void test(WilsonLimits a, WilsonLimits b, Confidence confidence) {
        double covariance = a.covariance(b);
        double r = covariance == 0 ? 0 : covariance / Math.sqrt(a.variance) / Math.sqrt(b.variance);
        error = Math.sqrt(Math.max(0, a.variance + b.variance - 2 * covariance));
        DoubleUnaryOperator below = t -> combined(a.below(t), b.above(t), r);
        DoubleUnaryOperator above = t -> combined(a.above(t), b.below(t), r);
        int df = welch(a, b);
        double t = confidence.t(df);
        interval = new Interval(value() - below.applyAsDouble(t), value() + above.applyAsDouble(t));
        if (interval.lower() < interval.upper()) {
            double reachingZero = criticalValue(value() > 0 ? below : above, Math.abs(value()));
            p = StudentT.twoSidedP(reachingZero, df);
        }
    }

    private static double combined(double one, double other, double r) {
        return Math.sqrt(Math.max(0, one * one + other * other - 2 * r * one * other));
    }

    private static int welch(WilsonLimits a, WilsonLimits b) {
        double share = a.variance + b.variance > 0 ? a.variance / (a.variance + b.variance) : 0.5;
        return (int) Math.round(StudentT.welchDf(share, a.df, b.df));
    }

    /** The critical value at which the margin is this wide, by bisection. */
    private static double criticalValue(DoubleUnaryOperator margin, double width) {
        double low = 0;
        double high = LARGEST_T;
        for (int step = 0; step < HALVINGS; step++) {
            double middle = (low + high) / 2;
            if (margin.applyAsDouble(middle) < width) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    double value() {
        return group.estimate() - reference.estimate();
    }

    double ofScores() {
        return group.group.scores.mean() - reference.group.scores.mean();
    }

    /** Whether the interval excludes 0, and the raw scores differ the other way. */
    boolean isReversed() {
        return interval.lower() * ofScores() < 0 && interval.upper() * ofScores() < 0;
    }

    @Nullable
    String note() {
        if (Double.isNaN(value())) {
            return "One of the groups has no estimate.";
        }
        if (Double.isNaN(p)) {
            return "All texts were rated, so the difference is known, and there is no test.";
        }
        return isReversed() ? "The raw scores differ the other way." : null;
    }
}
