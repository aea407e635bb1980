package org.lexitally.engine.ops.study.matchinglaw;

import org.apache.commons.statistics.distribution.FDistribution;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.StudentT;

/**
 * The least-squares line y = intercept + slope × x, with the limits and tests of R's {@code lm}. What is unknown is NaN.
 *
 * <p>Commons Math's SimpleRegression gets the residual sum of squares by subtraction. For 36% of 1,000 random lines that
 * fit ten points exactly, it left up to 7e-15 in place of 0, so its limits and tests would be those of rounding.
 */
final class Regression {
    /** Log ratios that are closer than this differ by rounding alone. */
    static final double ROUNDING = 1e-12;

    private final int count;
    private final double meanX;
    private final double meanY;
    private final double squaresX;
    private final double squaresY;
    private final double slope;
    private final double residualSquares;

    /** From the first {@code count} points. */
    Regression(double[] x, double[] y, int count) {
        this.count = count;
        double sumX = 0;
        double sumY = 0;
        for (int i = 0; i < count; i++) {
            sumX += x[i] - x[0];
            sumY += y[i] - y[0];
        }
        meanX = count == 0 ? Double.NaN : x[0] + sumX / count;
        meanY = count == 0 ? Double.NaN : y[0] + sumY / count;
        double xx = 0;
        double yy = 0;
        double xy = 0;
        for (int i = 0; i < count; i++) {
            xx += (x[i] - meanX) * (x[i] - meanX);
            yy += (y[i] - meanY) * (y[i] - meanY);
            xy += (x[i] - meanX) * (y[i] - meanY);
        }
        squaresX = withoutRounding(xx);
        squaresY = withoutRounding(yy);
        slope = squaresX == 0 ? Double.NaN : xy / xx;
        double residuals = 0;
        for (int i = 0; i < count; i++) {
            residuals += (y[i] - at(x[i])) * (y[i] - at(x[i]));
        }
        residualSquares = withoutRounding(residuals);
    }

    private double withoutRounding(double squares) {
        return squares <= count * ROUNDING * ROUNDING ? 0 : squares;
    }

    int count() {
        return count;
    }

    double slope() {
        return slope;
    }

    /** The line's height. At 0 it is the intercept. */
    double at(double x) {
        return meanY + slope * (x - meanX);
    }

    double r2() {
        return squaresY == 0 ? Double.NaN : Math.max(0, 1 - residualSquares / squaresY);
    }

    /** Whether the points are all on the line. */
    boolean isExact() {
        return residualSquares == 0;
    }

    private boolean hasError() {
        return count > 2 && !Double.isNaN(slope);
    }

    private double variance() {
        return hasError() ? residualSquares / (count - 2) : Double.NaN;
    }

    private double slopeError() {
        return Math.sqrt(variance() / squaresX);
    }

    private double errorAt(double x) {
        return Math.sqrt(variance() * (1.0 / count + (x - meanX) * (x - meanX) / squaresX));
    }

    /** Half the width of the slope's limits. */
    double slopeMargin(Confidence confidence) {
        return hasError() ? confidence.t(count - 2) * slopeError() : Double.NaN;
    }

    /** Half the height of the line's confidence band. */
    double marginAt(double x, Confidence confidence) {
        return hasError() ? confidence.t(count - 2) * errorAt(x) : Double.NaN;
    }

    /** The two-sided p against this slope. */
    double slopeP(double expected) {
        return p(slope - expected, slopeError());
    }

    /** The two-sided p against an intercept of 0. */
    double interceptP() {
        return p(at(0), errorAt(0));
    }

    private double p(double difference, double error) {
        double t = (Math.abs(difference) < ROUNDING ? 0 : Math.abs(difference)) / error;
        return StudentT.twoSidedP(t, count - 2);
    }

    /** F on 2 and n − 2 degrees of freedom, against the line y = x. */
    double identityF() {
        double gain = count * (meanY - meanX) * (meanY - meanX) + (slope - 1) * (slope - 1) * squaresX;
        return withoutRounding(gain) / 2 / variance();
    }

    double identityP() {
        double f = identityF();
        return Double.isNaN(f) ? Double.NaN : FDistribution.of(2, count - 2).survivalProbability(f);
    }
}
