package org.lexitally.engine.ops.compare.differences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.statistics.inference.TTest;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Jackknife;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.RaterValues;

/**
 * One rater against the reference on one variable, on the targets that both have.
 *
 * @param value the rater's mean minus the reference's
 * @param variance that of the differences, which is missing where they do not vary
 * @param unit the SD that turns it into d
 * @param base the size of the reference's mean, which is missing where that is 0
 * @param ofD the uncertainty of d, which includes that of its SD
 * @param ofPercent the uncertainty of the percentage, which includes that of the reference's mean
 * @param identical whether both gave the same value to each of two targets or more
 */
record Difference(
        String variable,
        String rater,
        int targets,
        int dropped,
        double referenceMean,
        double mean,
        double value,
        double variance,
        double unit,
        double base,
        double r,
        Jackknife ofD,
        Jackknife ofPercent,
        boolean identical,
        @Nullable String note) {

    private static final Jackknife NO_DIFFERENCE = new Jackknife(0, 0, 1);

    static Difference of(String variable, List<RaterValues> pair, EffectSd sd, Caveats caveats) {
        List<RaterValues> complete = RaterValues.complete(pair);
        Moments reference = complete.get(0).moments();
        Moments rater = complete.get(1).moments();
        int n = reference.count();
        double[] from = complete.get(0).values();
        double[] to = complete.get(1).values();
        double[] differences = new double[n];
        double magnitude = 0;
        for (int target = 0; target < n; target++) {
            differences[target] = to[target] - from[target];
            magnitude = Math.max(magnitude, Math.max(Math.abs(to[target]), Math.abs(from[target])));
        }
        Moments gaps = Moments.of(differences);
        double squares = Moments.withoutRounding(gaps.squares(), n, magnitude);
        double variance = n < 2 || squares == 0 ? Double.NaN : squares / (n - 1);
        double size = Math.abs(reference.mean());
        double base = size > Moments.ROUNDING * magnitude ? size : Double.NaN;
        List<String> constant = RaterValues.constant(complete);
        double unit = sd.of(reference.sd(), rater.sd());
        boolean identical =
                n >= 2 && squares == 0 && Moments.withoutRounding(gaps.mean() * gaps.mean(), 1, magnitude) == 0;
        Jackknife ofD = identical
                ? NO_DIFFERENCE
                : jackknife(
                        gaps,
                        differences,
                        unit,
                        target -> sd.of(
                                Math.sqrt(reference.squaresWithout(from[target]) / (n - 2)),
                                Math.sqrt(rater.squaresWithout(to[target]) / (n - 2))));
        Jackknife ofPercent = identical
                ? NO_DIFFERENCE
                : jackknife(gaps, differences, base / 100, target -> {
                    double rest = Math.abs(reference.meanWithout(from[target]));
                    return rest > Moments.ROUNDING * size * n ? rest / 100 : Double.NaN;
                });

        List<String> notes = new ArrayList<>();
        BiConsumer<Boolean, Caveat> check = (applies, caveat) -> {
            if (applies) {
                notes.add(caveats.note(variable, caveat, constant));
            }
        };
        check.accept(n < 2, Caveat.NO_PAIRS);
        check.accept(!constant.isEmpty(), Caveat.CONSTANT_RATER);
        check.accept(n >= 2 && squares == 0, Caveat.CONSTANT_DIFFERENCE);
        check.accept(n == 2, Caveat.TWO_PAIRS);
        check.accept(n > 0 && Double.isNaN(base), Caveat.ZERO_MEAN);
        check.accept(
                n >= 2 && ((unit > 0 && Double.isNaN(ofD.error())) || (base > 0 && Double.isNaN(ofPercent.error()))),
                Caveat.ONE_TARGET_VARIES);
        caveats.result(identical ? 0 : Double.isNaN(variance) ? ofD.error() : variance);
        List<String> absent = RaterValues.absent(pair);
        if (!absent.isEmpty()) {
            notes.add(Caveat.ABSENT_RATER.note(absent));
        }
        return new Difference(
                variable,
                pair.get(1).rater(),
                n,
                pair.get(0).values().length - n,
                reference.mean(),
                rater.mean(),
                gaps.mean(),
                variance,
                unit,
                base,
                complete.get(0).correlation(complete.get(1)),
                unit > 0 ? ofD : Jackknife.MISSING,
                base > 0 ? ofPercent : Jackknife.MISSING,
                identical,
                TableLayout.note(notes));
    }

    /** The jackknife of the mean difference divided by a unit. {@code without} gives the unit without each target. */
    private static Jackknife jackknife(Moments gaps, double[] differences, double unit, IntToDoubleFunction without) {
        double[] values = new double[differences.length];
        Arrays.setAll(values, target -> gaps.meanWithout(differences[target]) / without.applyAsDouble(target));
        var plain = Jackknife.of(gaps.mean() / unit, values);
        // The plain jackknife is too wide on few targets: on ten normal pairs, its interval of d covers over 97%.
        int n = values.length;
        return new Jackknife(plain.estimate(), plain.error() * Math.sqrt(1 - 1.0 / n), plain.df());
    }

    boolean isTested() {
        return !Double.isNaN(variance);
    }

    /** Half the width of the confidence interval. */
    double margin(Confidence confidence) {
        return isTested() ? confidence.t(targets - 1) * Math.sqrt(variance / targets) : Double.NaN;
    }

    double d() {
        return unit > 0 ? value / unit : Double.NaN;
    }

    double t() {
        return isTested() ? TTest.withDefaults().statistic(value, variance, targets) : Double.NaN;
    }

    double p() {
        return isTested() ? TTest.withDefaults().test(value, variance, targets).getPValue() : Double.NaN;
    }

    /** Against a bound in units of d. Equal scores are within any bound, even where they have no SD. */
    double equivalenceP(double bound) {
        return identical ? 0 : ofD.equivalenceP(bound);
    }

    @Nullable
    String equivalent(double bound, Confidence confidence) {
        return equivalenceP(bound) < 1 - confidence.level() ? "yes" : targets < 2 ? null : "not shown";
    }
}
