package org.lexitally.engine.internal.ratings;

/**
 * Tests whether a value is the sum or the mean of a series, allowing for a spreadsheet's rounding. Each test gives NaN
 * where the value does not fit, and otherwise a rough chance that a real rating would fit by coincidence.
 */
public final class Series {
    /** Fewer values fit by coincidence too often, as 1, 2, 3, 4 and 10 do. */
    private static final int FEWEST_VALUES = 5;

    /** The chance that a real rating equals the sum is multiplied by about this for each value. */
    private static final double PER_ADDEND = 1 / 6.0;

    /** The chance of a rating that fits and is unlike all others: far larger, or with more decimals. */
    private static final double UNLIKE = 1e-4;

    /** Values of both signs sum to something like a rating, so a real rating fits with at least this chance. */
    private static final double ORDINARY_SUM = 1e-2;

    /** What counts as equal in doubles, as a share of the values. */
    private static final double PRECISION = 1e-13;

    private int count;
    private int addends;
    private double sum;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    /** 1 for whole numbers, 10 for one decimal, and so on. */
    private double scale = 1;

    public void add(double value) {
        count++;
        addends += value == 0 ? 0 : 1;
        sum += value;
        min = Math.min(min, value);
        max = Math.max(max, value);
        scale = scale(value, scale);
    }

    private static double scale(double value, double atLeast) {
        double scale = atLeast;
        while (Math.abs(value * scale - Math.rint(value * scale)) > 4 * Math.ulp(value * scale)) {
            scale *= 10;
        }
        return scale;
    }

    /** Whether there is no value but this. */
    boolean isOnly(double value) {
        return count == 0 || (min == value && max == value);
    }

    /** Whether a fit is any evidence. Where rounded values lie close together, most values near them fit. */
    boolean isEvidence() {
        return addends >= 2 && (scale == 1 || max - min >= 4 / scale);
    }

    public double asSum(double value) {
        return count < 2 ? Double.NaN : asSum(value, sum, addends);
    }

    private double asSum(double value, double total, int parts) {
        // Each addend may be rounded too, and their errors partly cancel.
        double slack = scale == 1 ? 0 : (1 + Math.sqrt(parts)) / scale;
        if (!isNear(value, total, slack)) {
            return Double.NaN;
        }
        if (parts < FEWEST_VALUES || Math.abs(total) <= 4 * slack) {
            return 1;
        }
        if (min >= 0 || max <= 0) {
            return Math.pow(PER_ADDEND, parts);
        }
        // Values of both signs cancel, so their sum may be of an ordinary size. Then only its decimals are evidence.
        return Math.abs(value) > 2 * Math.max(max, -min)
                ? UNLIKE
                : Math.max(ORDINARY_SUM, byDecimals(10 * (slack + 1 / scale)));
    }

    /** The chance of falling within this width. It has a floor, since ratings in thirds often match to all decimals. */
    private double byDecimals(double width) {
        return Math.min(1, Math.max(UNLIKE, width / (max - min)));
    }

    double asMean(double value) {
        if (count < 2 || !isMean(value, sum / count)) {
            return Double.NaN;
        }
        double own = scale(value, 1);
        if (count < FEWEST_VALUES || own == 1) {
            return 1;
        }
        return own > scale ? UNLIKE : byDecimals(4 / own);
    }

    private boolean isMean(double value, double mean) {
        return isNear(value, mean, scale == 1 ? 0 : 0.5 / scale);
    }

    /** It allows for the value's own rounding too. A whole number must be exact, since many ratings round to the mean. */
    private static boolean isNear(double value, double expected, double slack) {
        double gap = Math.abs(value - expected) - slack - PRECISION * Math.abs(expected);
        if (gap <= 0 || gap > 0.05) {
            return gap <= 0;
        }
        double own = scale(value, 1);
        return own > 1 && gap <= 0.5 / own;
    }

    /**
     * Tests a value of the series as the sum or the mean of the others. A mean gets a chance of 1, as any middle value
     * fits.
     */
    double asMember(double value) {
        if (count < 3) {
            return Double.NaN;
        }
        double chance = asSum(value, sum - value, addends - (value == 0 ? 0 : 1));
        return Double.isNaN(chance) && isMean(value, sum / count) ? 1 : chance;
    }
}
