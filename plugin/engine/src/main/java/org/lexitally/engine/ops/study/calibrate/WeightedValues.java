package org.lexitally.engine.ops.study.calibrate;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.math.Moments;

/** The scores or the ratings of a group's rated texts, with weights that add up to 1. */
final class WeightedValues {
    private final double[] shares;
    private final double[] deviations;
    private final double mean;

    private WeightedValues(double[] shares, double[] deviations, double mean) {
        this.shares = shares;
        this.deviations = deviations;
        this.mean = mean;
    }

    /** Values that are equal but for rounding have deviations of exactly 0. */
    static WeightedValues of(double[] values, double[] shares) {
        Moments plain = Moments.of(values);
        double[] centred = Arrays.stream(values)
                .map(value -> plain.squares() > 0 ? plain.deviation(value) : 0)
                .toArray();
        double shift = IntStream.range(0, values.length)
                .mapToDouble(i -> shares[i] * centred[i])
                .sum();
        return new WeightedValues(
                shares, Arrays.stream(centred).map(value -> value - shift).toArray(), plain.mean() + shift);
    }

    double mean() {
        return mean;
    }

    double deviation(int text) {
        return deviations[text];
    }

    /** Each deviation times its weight. */
    double[] weighted() {
        return IntStream.range(0, shares.length)
                .mapToDouble(i -> shares[i] * deviations[i])
                .toArray();
    }

    double covariance(WeightedValues other) {
        return IntStream.range(0, shares.length)
                .mapToDouble(i -> shares[i] * deviations[i] * other.deviations[i])
                .sum();
    }

    double variance() {
        return covariance(this);
    }

    boolean varies() {
        return variance() > 0;
    }
}
