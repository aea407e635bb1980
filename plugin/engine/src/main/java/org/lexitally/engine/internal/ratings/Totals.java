package org.lexitally.engine.internal.ratings;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;

/**
 * Refuses the sums and means that a spreadsheet has beside its ratings. One row of sums makes any raters agree.
 *
 * <p>It goes by the numbers: a target whose every value is the sum or the mean of the rater's values before it, after
 * it, or of all the others. In a small table that can be a coincidence, and then only a label such as "Total" decides.
 */
public final class Totals {
    private static final Set<String> WORDS =
            Set.of(("total totals subtotal sum sums mean means average avg summe gesamt"
                            + " gesamtergebnis ergebnis mittelwert durchschnitt totaal som gemiddelde somme moyenne suma soma"
                            + " totale somma media média medie promedio razem średnia toplam ortalama итого всего сумма среднее"
                            + " zwischensumme insgesamt subtotaal sous-total ukupno celkem összesen yhteensä totalt summa"
                            + " المجموع المتوسط 合计 总计 合計 平均 σ ∑")
                    .split(" "));

    /** Sums, means and SDs are usually among this many targets at either end of the table. */
    private static final int END = 4;

    /**
     * A target at an end is refused below the first chance of a coincidence. Any target is refused below the second,
     * divided by the number of targets.
     */
    private static final double AT_AN_END = 1e-3;

    private static final double ANYWHERE = 1e-7;

    /** The last rater is refused where this many values are the sum or the mean of the other raters. */
    private static final int FEWEST_TARGETS = 8;

    private final Pairing pairing;

    /** By target, the chance that its values fit by coincidence: NaN if one does not fit, infinite if it has none. */
    private final double[] chances;

    /** Last targets with over twice any earlier value. Such a row may be a sum from before a rating was corrected. */
    private @Nullable BitSet outsized;

    private boolean hasCandidates = true;

    /** The first target that fits beyond doubt, or -1. */
    private int evident = -1;

    /** How many of the last rater's values are evidence of a sum or a mean, or -1 if one does not fit. */
    private int lastRaterFits;

    /** With {@code ofRaters}, it also refuses a last rater who is the sum or the mean of the others. */
    public Totals(Pairing pairing, boolean ofRaters) {
        this.pairing = pairing;
        chances = new double[pairing.targets()];
        Arrays.fill(chances, Double.POSITIVE_INFINITY);
        lastRaterFits = ofRaters ? 0 : -1;
    }

    /** Takes one variable's value in each row. */
    public void add(double[] byRow) {
        if (outsized == null) {
            outsized = outsized(byRow);
        }
        if (hasCandidates && evident < 0) {
            addTargets(byRow);
        }
        for (int target = 0; target < chances.length && lastRaterFits >= 0; target++) {
            addLastRater(byRow, target);
        }
    }

    private BitSet outsized(double[] byRow) {
        var found = new BitSet();
        double largest = 0;
        for (int target = 0; target < chances.length; target++) {
            double smallest = Double.NaN;
            double before = largest;
            for (int at = pairing.starts[target]; at < pairing.starts[target + 1]; at++) {
                double value = byRow[pairing.rows[at]];
                smallest = least(smallest, value);
                largest = value > largest ? value : largest;
            }
            if (target >= Math.max(END, chances.length - END) && before > 0 && smallest > 2 * before) {
                found.set(target);
            }
        }
        return found;
    }

    private void addTargets(double[] byRow) {
        double[] byCell = new double[byRow.length];
        Arrays.fill(byCell, Double.NaN);
        Series[] whole = scan(byRow, byCell, false);
        scan(byRow, byCell, true);
        hasCandidates = false;
        for (int target = 0; target < chances.length; target++) {
            double best = Double.POSITIVE_INFINITY;
            for (int at = pairing.starts[target]; at < pairing.starts[target + 1]; at++) {
                int row = pairing.rows[at];
                if (!Double.isNaN(byRow[row])) {
                    // Raters are far from independent, so only one of them counts as evidence. NaN carries through.
                    best = Math.min(best, least(byCell[row], whole[pairing.raterOfRow[row]].asMember(byRow[row])));
                }
            }
            if (!Double.isInfinite(best)) {
                chances[target] = Double.isInfinite(chances[target]) ? best : chances[target] * best;
            }
            hasCandidates |= !Double.isNaN(chances[target]);
            // Later variables need not fit: beside a sum of word counts may stand weighted means.
            evident = evident < 0 && chances[target] < ANYWHERE / chances.length ? target : evident;
        }
    }

    /**
     * Compares each value with those of its rater that came before it, and with those since the last subtotal. Returns
     * each rater's whole series.
     */
    private Series[] scan(double[] byRow, double[] byCell, boolean backwards) {
        Series[] series = Stream.generate(Series::new)
                .limit(pairing.raters.names().size())
                .toArray(Series[]::new);
        Series[] blocks = Stream.generate(Series::new).limit(series.length).toArray(Series[]::new);
        for (int at = 0; at < byRow.length; at++) {
            int row = pairing.rows[backwards ? byRow.length - 1 - at : at];
            if (!Double.isNaN(byRow[row])) {
                int rater = pairing.raterOfRow[row];
                Series own = series[rater];
                double subtotal = blocks[rater].asSum(byRow[row]);
                if (!Double.isNaN(chances[pairing.targetOfRow[row]])) {
                    byCell[row] =
                            least(least(byCell[row], subtotal), least(own.asSum(byRow[row]), own.asMean(byRow[row])));
                }
                if (subtotal < 1) {
                    blocks[rater] = new Series();
                } else {
                    blocks[rater].add(byRow[row]);
                }
                own.add(byRow[row]);
            }
        }
        return series;
    }

    private void addLastRater(double[] byRow, int target) {
        var others = new Series();
        double last = Double.NaN;
        for (int at = pairing.starts[target]; at < pairing.starts[target + 1]; at++) {
            int row = pairing.rows[at];
            if (pairing.raterOfRow[row] == pairing.raters.names().size() - 1) {
                last = byRow[row];
            } else if (!Double.isNaN(byRow[row])) {
                others.add(byRow[row]);
            }
        }
        if (Double.isNaN(last) || others.isOnly(last)) {
            return;
        }
        boolean fits = !Double.isNaN(least(others.asSum(last), others.asMean(last)));
        lastRaterFits = fits ? lastRaterFits + (others.isEvidence() ? 1 : 0) : -1;
    }

    /** The lower of two chances. NaN means no fit, and is passed over. */
    private static double least(double first, double second) {
        return Double.isNaN(first) || second < first ? second : first;
    }

    /**
     * Throws if a rater or a target holds totals. It comes after the last variable, and reads the input again only
     * where a target fits.
     */
    public void refuse(LongForm form, Table input) {
        if (lastRaterFits >= FEWEST_TARGETS) {
            throw new InputException("The rater \""
                    + pairing.raters.names().get(pairing.raters.names().size() - 1)
                    + "\" holds the sums or the means of the other raters, and would inflate their agreement. Leave out"
                    + " its rows or its column.");
        }
        BitSet large = outsized == null ? new BitSet() : outsized;
        if (evident < 0
                && large.isEmpty()
                && IntStream.range(0, chances.length).noneMatch(target -> chances[target] <= 1)) {
            return;
        }
        int[] position = {0};
        form.rows(input).read(row -> {
            if (!form.isLabelled(row)) {
                return;
            }
            int target = pairing.targetOfRow[position[0]++];
            boolean isCertain = target == evident
                    || (chances[target] <= 1 && form.labels(row).anyMatch(Totals::isWord));
            boolean isAtAnEnd = target < END || target >= chances.length - END;
            if (isCertain
                    || (isAtAnEnd && chances[target] < AT_AN_END)
                    || (large.get(target) && form.labels(row).anyMatch(Totals::isWord))) {
                String label = form.labels(row)
                        .findFirst()
                        .map(own -> " (\"" + own + "\")")
                        .orElse("");
                throw new InputException(LongForm.source(row).place() + label + " holds the sums or the means of other"
                        + " rows, and would count as one more target. Remove it, and any other rows that sum up the"
                        + " table."
                        + (isCertain ? "" : " If it is a real target, move it to the middle of the table."));
            }
        });
    }

    private static boolean isWord(String label) {
        return Stream.of(label.toLowerCase(Locale.ROOT).split("[\\s:.]+")).anyMatch(WORDS::contains);
    }
}
