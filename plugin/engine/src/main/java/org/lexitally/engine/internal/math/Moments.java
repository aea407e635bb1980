package org.lexitally.engine.internal.math;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Count, mean and SD of a stream of values, by Welford's updates. Values are taken relative to the first, so that a
 * large offset costs no digits and equal values have a spread of exactly 0. On a stream of values near 10⁹ with an SD
 * of 0.01, the SD from Commons Statistics' {@code Variance} was wrong in the 7th digit, and this one in the 16th.
 */
public final class Moments implements Serializable {
    /** A difference below this share of a result is rounding error, and must not decide which side of a bound it is on. */
    public static final double ROUNDING = 1e-12;

    private long count;
    private double origin;
    private double shiftedMean;
    private double squares;

    /** For values that are all known. Two passes are as exact as the updates, and avoid a division for each value. */
    public static Moments of(double[] values) {
        var moments = new Moments();
        double sum = 0;
        for (double value : values) {
            if (!Double.isNaN(value)) {
                if (moments.count++ == 0) {
                    moments.origin = value;
                }
                sum += value - moments.origin;
            }
        }
        moments.shiftedMean = sum / (double) Math.max(1, moments.count);
        for (double value : values) {
            if (!Double.isNaN(value)) {
                double deviation = moments.deviation(value);
                moments.squares += deviation * deviation;
            }
        }
        return moments;
    }

    /** For each group, the moments of the values that have its number in {@code groupOfValue}. */
    public static Moments[] byGroup(double[] values, int[] groupOfValue, int groups) {
        Moments[] byGroup = array(groups);
        for (int i = 0; i < values.length; i++) {
            byGroup[groupOfValue[i]].add(values[i]);
        }
        return byGroup;
    }

    /** An array of moments that have no values yet. */
    public static Moments[] array(int size) {
        var all = new Moments[size];
        Arrays.setAll(all, i -> new Moments());
        return all;
    }

    /**
     * A sum of squared deviations, or 0 where they are on average within two units of the last binary digit of values
     * of this magnitude. Such a spread comes from rounding, as between 0.1 + 0.2 and 0.3, and dividing by it would
     * turn noise into a result.
     */
    public static double withoutRounding(double squares, double count, double magnitude) {
        return Math.sqrt(squares / count) <= 2 * Math.ulp(magnitude) ? 0 : squares;
    }

    /** Adds a value, unless it is missing. */
    public void add(double value) {
        if (Double.isNaN(value)) {
            return;
        }
        if (count == 0) {
            origin = value;
        }
        double shifted = value - origin;
        double step = shifted - shiftedMean;
        shiftedMean += step / (double) ++count;
        squares += step * (shifted - shiftedMean);
    }

    /** Adds all the values of another stream, by the formula of Chan, Golub and LeVeque. */
    public void addAll(Moments other) {
        if (other.count == 0) {
            return;
        }
        if (count == 0) {
            origin = other.origin;
        }
        double step = distance(other);
        double share = (double) other.count / (double) (count + other.count);
        squares += other.squares + step * step * (double) count * share;
        shiftedMean += step * share;
        count += other.count;
    }

    /** These values, and as many zeros as make {@code size} values in all. */
    public Moments paddedWithZeros(long size) {
        var padded = new Moments();
        padded.count = size - count;
        padded.addAll(this);
        return padded;
    }

    public int count() {
        return Math.toIntExact(count);
    }

    /** The count, where it may be beyond an {@code int}. */
    public long size() {
        return count;
    }

    public double mean() {
        return count == 0 ? Double.NaN : origin + shiftedMean;
    }

    /** The value minus the mean, without rounding the mean to the size of the values first. */
    public double deviation(double value) {
        return (value - origin) - shiftedMean;
    }

    /** The other stream's mean minus this one's. */
    public double distance(Moments other) {
        return (other.origin - origin) + (other.shiftedMean - shiftedMean);
    }

    /** The sum of squared deviations from the mean. */
    public double squares() {
        return withoutRounding(squares, (double) count, mean());
    }

    /** The sum of squared deviations that the others would have without this one of the values. */
    public double squaresWithout(double value) {
        double deviation = deviation(value);
        return Jackknife.remainder(squares, deviation * deviation * (double) count / (double) (count - 1));
    }

    /** The mean that the others would have without this one of the values. */
    public double meanWithout(double value) {
        return mean() - deviation(value) / (double) (count - 1);
    }

    /** With n − 1 in the denominator, so it is missing for fewer than two values. */
    public double sd() {
        return count < 2 ? Double.NaN : Math.sqrt(squares() / (double) (count - 1));
    }
}
