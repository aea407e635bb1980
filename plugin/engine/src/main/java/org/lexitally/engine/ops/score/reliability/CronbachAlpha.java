package org.lexitally.engine.ops.score.reliability;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.internal.math.Moments;

/**
 * Cronbach's alpha of items that are mostly 0, which on items of 0 and 1 is KR-20. It holds a few sums for each item,
 * and does no work for a 0. As in R's {@code psych::alpha}, an item with no variance is left out. Commons Statistics has
 * no alpha, and its covariances need a dense matrix of texts by entries.
 */
final class CronbachAlpha {
    /** A sum of squares below this share of the sums that it was computed from is a rounding error, and counts as 0. */
    private static final double ROUNDING = 1e-10;

    private final List<Item> items = new ArrayList<>();
    private final List<Item> answered = new ArrayList<>();
    private final Moments totals = new Moments();

    /** One item of the scale. In a case that gives it no value, it is 0. */
    final class Item {
        private final Moments values = new Moments();
        private double value;
        private double timesTotal;

        private Item() {}

        /** Gives the item its value in the present case, at most once. */
        void set(double newValue) {
            value = newValue;
            answered.add(this);
        }
    }

    Item newItem() {
        var item = new Item();
        items.add(item);
        return item;
    }

    /** Ends the present case. One in which no item has a value needs no call. */
    void endCase() {
        double total = 0;
        for (Item item : answered) {
            total += item.value;
        }
        totals.add(total);
        for (Item item : answered) {
            item.values.add(item.value);
            item.timesTotal += item.value * total;
        }
        answered.clear();
    }

    /** The result for so many cases, those with no values included. */
    Result over(long cases) {
        return new Result(cases);
    }

    /** Each value is NaN where it is not defined. */
    final class Result {
        private final long cases;
        private final Moments total;
        private int varying;
        private double itemSquares;

        private Result(long cases) {
            this.cases = cases;
            total = totals.paddedWithZeros(cases);
            for (Item item : items) {
                double squares = item.values.paddedWithZeros(cases).squares();
                varying += squares > 0 ? 1 : 0;
                itemSquares += squares;
            }
        }

        /** The number of items with variance, which is the k of the formula. */
        int items() {
            return varying;
        }

        /** k / (k − 1) × (1 − the sum of the items' variances / the variance of their sum). */
        double alpha() {
            return alpha(varying, itemSquares, total.squares());
        }

        private double alpha(int k, double ofItems, double ofSum) {
            return k < 2 || isRounding(ofSum) ? Double.NaN : k / (k - 1.0) * (1 - ofItems / ofSum);
        }

        /** The alpha of the other items. */
        double alphaWithout(Item item) {
            Moments own = item.values.paddedWithZeros(cases);
            int others = own.squares() > 0 ? varying - 1 : varying;
            return alpha(others, itemSquares - own.squares(), restSquares(item, own));
        }

        /** The item's correlation with the sum of the others. */
        double restCorrelation(Item item) {
            Moments own = item.values.paddedWithZeros(cases);
            double rest = restSquares(item, own);
            if (own.squares() == 0 || isRounding(rest)) {
                return Double.NaN;
            }
            double r = (products(item, own) - own.squares()) / Math.sqrt(own.squares() * rest);
            return Math.max(-1, Math.min(1, r));
        }

        private double restSquares(Item item, Moments own) {
            return total.squares() - 2 * products(item, own) + own.squares();
        }

        /** The sum of the products of the item's and the total's deviations. */
        private double products(Item item, Moments own) {
            return own.squares() == 0 ? 0 : item.timesTotal - own.mean() * total.mean() * (double) cases;
        }

        private boolean isRounding(double squares) {
            return squares <= ROUNDING * (itemSquares + total.squares());
        }
    }
}
