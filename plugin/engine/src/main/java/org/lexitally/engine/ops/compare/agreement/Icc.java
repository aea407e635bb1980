package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import org.apache.commons.statistics.distribution.FDistribution;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Grade;
import org.lexitally.engine.internal.math.MeanSquares;
import org.lexitally.engine.ops.compare.agreement.IccForm.Model;

/** One intraclass correlation with its confidence interval and F test, as R's {@code psych::ICC(lmer = FALSE)}. */
record Icc(double value, double lower, double upper, double f, double df1, double df2, double p) {

    static final Icc MISSING =
            new Icc(Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    /** Koo and Li's. */
    static final List<Grade> GRADES = List.of(
            Grade.below(0.5, "poor"), Grade.below(0.75, "moderate"), Grade.upTo(0.9, "good"), Grade.above("excellent"));

    /** Toward 0 degrees of freedom, Satterthwaite's approximation gives limits that both lie below the estimate. */
    private static final double FEWEST_DEGREES = 0.1;

    /** Each limit is the ICC's own formula, with the targets' mean square divided or multiplied by a critical F. */
    static Icc of(IccForm form, MeanSquares squares, Confidence confidence) {
        int df1 = squares.n() - 1;
        int df2 = (form.model == Model.ONE_WAY ? squares.n() : df1) * (squares.k() - 1);
        double f = squares.targets() / error(form, squares);
        double p = FDistribution.of(df1, df2).survivalProbability(f);
        double value = estimate(form, squares);
        if (f == 0) {
            // No critical value moves a mean square of 0, and Satterthwaite's formula would be 0 / 0.
            return new Icc(value, value, value, f, df1, df2, p);
        }
        double degrees = form.model == Model.ABSOLUTE ? satterthwaite(squares) : df2;
        if (Double.isNaN(value) || degrees < FEWEST_DEGREES) {
            return new Icc(value, Double.NaN, Double.NaN, f, df1, df2, p);
        }
        double lower = formula(form, squares, squares.targets() / confidence.f(df1, degrees));
        double upper = formula(form, squares, squares.targets() * confidence.f(degrees, df1));
        return new Icc(value, lower, upper, f, df1, df2, p);
    }

    /** For model 1, where the targets may differ in their numbers of raters. */
    static Icc of(IccForm form, OneWay anova, Confidence confidence) {
        int df1 = anova.targets() - 1;
        int df2 = anova.withinDf();
        double targets = anova.betweenSquare();
        double error = anova.withinSquare();
        double m = form.averaged ? 1 : anova.size();
        return new Icc(
                MeanSquares.icc(targets, error, m, 0),
                MeanSquares.icc(targets / confidence.f(df1, df2), error, m, 0),
                MeanSquares.icc(targets * confidence.f(df2, df1), error, m, 0),
                targets / error,
                df1,
                df2,
                FDistribution.of(df1, df2).survivalProbability(targets / error));
    }

    static double estimate(IccForm form, MeanSquares squares) {
        return formula(form, squares, squares.targets());
    }

    private static double formula(IccForm form, MeanSquares squares, double targets) {
        double error = error(form, squares);
        double level = form.model == Model.ABSOLUTE ? (squares.raters() - error) / squares.n() : 0;
        return MeanSquares.icc(targets, error, form.averaged ? 1 : squares.k(), level);
    }

    private static double error(IccForm form, MeanSquares squares) {
        return form.model == Model.ONE_WAY ? squares.within() : squares.residual();
    }

    /**
     * The degrees of freedom of a MSR + b MSE, the error term of the absolute model. Shrout and Fleiss write it with
     * MSR / MSE; as shares of the sum it also holds where MSE is 0.
     */
    private static double satterthwaite(MeanSquares squares) {
        double n = squares.n();
        double k = squares.k();
        if (squares.residual() == 0) {
            return k - 1;
        }
        double icc = estimate(IccForm.ICC_2_1, squares);
        double raters = k * icc * squares.raters();
        double residual = (n * (1 + (k - 1) * icc) - k * icc) * squares.residual();
        double sum = raters + residual;
        return (k - 1) / (Math.pow(raters / sum, 2) + Math.pow(residual / sum, 2) / (n - 1));
    }

    /** The word for the estimate, or null where it is missing. */
    @Nullable
    String rating() {
        return Grade.word(GRADES, value);
    }
}
