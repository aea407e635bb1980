package org.lexitally.engine.ops.compare.agreement;

import java.util.function.DoubleUnaryOperator;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Jackknife;
import org.lexitally.engine.internal.math.MeanSquares;
import org.lexitally.engine.internal.math.Moments;

/**
 * A confidence interval of an ICC that also holds for skewed scores, on which that of the F distribution is far too
 * narrow. The jackknife of log F takes the place of the critical F. It is never narrower than the F interval.
 */
final class RobustIcc {
    private RobustIcc() {}

    /** For models 1 and 3, whose ICC follows from F and the number of raters alone. */
    static Interval of(IccForm form, Icc icc, double raters, Jackknife logF, Confidence confidence) {
        if (Double.isInfinite(icc.f()) || icc.f() == 0) {
            return new Interval(icc.lower(), icc.upper());
        }
        double factor = factor(logF, confidence);
        DoubleUnaryOperator single = f -> 1 - raters / (f + raters - 1);
        return widened(
                form, icc, raters, single.applyAsDouble(icc.f() / factor), single.applyAsDouble(icc.f() * factor));
    }

    /**
     * For model 2, where other targets and other raters would each give another ICC. The distances to the limits for
     * each of the two add as squares, as in Zou and Donner's method of variance estimates recovery. Satterthwaite's
     * limits allow too little for the raters, where there are few of them and many targets.
     */
    static Interval absolute(IccForm form, Icc icc, MeanSquares squares, Jackknife logF, Confidence confidence) {
        double value = Icc.estimate(IccForm.ICC_2_1, squares);
        if (squares.within() == 0 || icc.f() == 0) {
            return new Interval(icc.lower(), icc.upper());
        }
        double factor = factor(logF, confidence);
        double ratersDf = squares.k() - 1;
        double errorDf = ratersDf * (squares.n() - 1);
        double below = Math.hypot(
                value - scaled(squares, 1 / factor, 1),
                Math.max(0, value - scaled(squares, 1, confidence.f(errorDf, ratersDf))));
        double above = Math.hypot(
                value - scaled(squares, factor, 1),
                Math.max(0, scaled(squares, 1, 1 / confidence.f(ratersDf, errorDf)) - value));
        double least = Math.min(0, scaled(squares, 0, 1));
        return widened(form, icc, squares.k(), Math.max(least, value - below), Math.min(1, value + above));
    }

    /** What F is divided and multiplied by. It is infinite where F is undefined without one of the targets. */
    private static double factor(Jackknife logF, Confidence confidence) {
        return Double.isNaN(logF.error()) ? Double.POSITIVE_INFINITY : Math.exp(logF.margin(confidence));
    }

    /** ICC(2,1), with the mean squares of the targets and of the raters multiplied by these. */
    private static double scaled(MeanSquares squares, double targets, double raters) {
        double within = (raters * squares.raters() + (squares.n() - 1) * squares.residual()) / squares.n();
        double total = targets * squares.targets() - squares.residual() + squares.k() * within;
        return total > 0 ? 1 - squares.k() * within / total : Double.NaN;
    }

    /** The wider of the F interval and this one, which is given for a single rater. */
    private static Interval widened(IccForm form, Icc icc, double raters, double lower, double upper) {
        return new Interval(
                Math.min(icc.lower(), form.averaged ? ofMean(lower, raters) : lower),
                Math.max(icc.upper(), form.averaged ? ofMean(upper, raters) : upper));
    }

    /** The ICC of the raters' mean, by Spearman and Brown. It is missing where the denominator is not positive. */
    private static double ofMean(double single, double raters) {
        double total = 1 + (raters - 1) * single;
        return total > Moments.ROUNDING ? raters * single / total : Double.NaN;
    }
}
