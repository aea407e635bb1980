package org.lexitally.engine.internal.math;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * The confidence limits of the noncentrality of a t statistic, from which Cohen's d has its exact interval. Commons
 * Statistics has no noncentral t.
 *
 * <p>With S = √(χ² / df), P(T ≤ t) is the mean of Φ(t S − noncentrality). That is a smooth function of log S, so the
 * trapezoid rule gives it to ten digits with few points, at any df. The usual series fails beyond a noncentrality of 37.
 */
public final class NoncentralT {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
    private static final BrentSolver SOLVER = new BrentSolver(1e-12, 1e-12, 0);

    /** The logarithm of a density that is too small to matter, where that at the peak is 0. */
    private static final double NEGLIGIBLE = -36;

    /** Beyond this t / √df the limits are proportional to t, and the grid would be needlessly fine. */
    private static final double STEEPEST = 300;

    private NoncentralT() {}

    public static Interval limits(double t, double df, Confidence confidence) {
        double shrunk = Math.min(Math.abs(t), STEEPEST * Math.sqrt(df));
        double factor = t == 0 ? 1 : t / shrunk;
        double tail = (1 - confidence.level()) / 2;
        double one = factor * noncentrality(shrunk, df, 1 - tail);
        double other = factor * noncentrality(shrunk, df, tail);
        return new Interval(Math.min(one, other), Math.max(one, other));
    }

    /** The noncentrality at which P(T ≤ t) is this probability. */
    private static double noncentrality(double t, double df, double probability) {
        DoubleUnaryOperator excess = noncentrality -> cumulative(t, df, noncentrality) - probability;
        double reach = 10 * Math.sqrt(1 + t * t / df);
        return SOLVER.findRoot(excess, t - reach, t + reach);
    }

    private static double cumulative(double t, double df, double noncentrality) {
        double step = 0.25 / Math.sqrt(2 * df + t * t);
        double sum = NORMAL.cumulativeProbability(t - noncentrality);
        double mass = 1;
        for (double direction : new double[] {-step, step}) {
            double logDensity = 0;
            for (int point = 1; logDensity > NEGLIGIBLE; point++) {
                double logS = point * direction;
                logDensity = df * (logS - Math.expm1(2 * logS) / 2);
                double density = Math.exp(logDensity);
                sum += density * NORMAL.cumulativeProbability(t * Math.exp(logS) - noncentrality);
                mass += density;
            }
        }
        return sum / mass;
    }
}
